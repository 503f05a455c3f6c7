//! Gives each symbol of a sheet its role. The user's legend comes first, then the usual meanings.

use crate::{
    Cell, Code, Direction, End, Error, Kind, Note, Options, Result, Role, Topic, limits,
    read::{
        sheet::{BLANK, NUMBER, Sheet},
        symbols::{self, FLOORS, OILS, TUNNELS, WALLS},
        text::is_invisible,
    },
    wording::{quoted, sentence},
};
use alloc::{format, string::String, vec::Vec};
use tiny_sort::stable;

#[derive(Clone, Copy)]
pub(super) struct Symbol<'a> {
    pub id: u8,
    /// Empty for the numbers from 10 up, which share one id.
    pub name: &'a str,
    pub count: usize,
    pub role: Option<Role>,
}

pub(super) struct Legend<'s, 'a> {
    pub sheet: &'s Sheet<'a>,
    pub options: &'s Options,
    pub kind: Kind,
    /// Rarest first, and of equally rare ones the last in the alphabet.
    pub symbols: Vec<Symbol<'a>>,
    /// The ends that are shown by arrows through the outer wall.
    arrows: Vec<(End, Cell)>,
}

impl<'s, 'a> Legend<'s, 'a> {
    /// Starts from what the options say.
    pub fn new(sheet: &'s Sheet<'a>, options: &'s Options) -> Self {
        let symbol = |id| Symbol {
            id,
            name: sheet.name(id),
            count: sheet.count(id),
            role: None,
        };
        let mut symbols: Vec<Symbol> = sheet.symbols().map(symbol).collect();
        stable::sort_by_key(&mut symbols, |symbol| (symbol.count, !symbol.id));
        let mut legend = Legend {
            sheet,
            options,
            kind: Kind::Maze,
            symbols,
            arrows: Vec::new(),
        };
        for (name, &role) in options.text.legend.iter().flatten() {
            legend.give_all(&[name.trim_matches(is_invisible)], role);
        }
        legend
    }

    pub fn give(&mut self, id: u8, role: Role) {
        if let Some(symbol) = self.symbols.iter_mut().find(|symbol| symbol.id == id) {
            symbol.role = Some(role);
        }
    }

    fn give_all(&mut self, names: &[&str], role: Role) {
        while let Some(symbol) = self.find(names) {
            self.give(symbol.id, role);
        }
    }

    pub fn role(&self, id: u8) -> Option<Role> {
        self.symbols.iter().find(|symbol| symbol.id == id)?.role
    }

    /// The symbols without a role, rarest first.
    pub fn free(&self) -> impl DoubleEndedIterator<Item = &Symbol<'a>> + Clone {
        self.symbols.iter().filter(|symbol| symbol.role.is_none())
    }

    /// The symbols with a role, commonest first.
    pub fn given(&self) -> impl Iterator<Item = (&Symbol<'a>, Role)> {
        self.symbols
            .iter()
            .rev()
            .filter_map(|symbol| Some((symbol, symbol.role?)))
    }

    /// The rarest symbol without a role that is one of `names`.
    pub fn find(&self, names: &[&str]) -> Option<Symbol<'a>> {
        self.free()
            .find(|symbol| symbol.id != NUMBER && names.contains(&symbol.name))
            .copied()
    }

    pub fn has(&self, role: Role) -> bool {
        self.given().any(|(_, given)| given == role)
            || self.arrows.iter().any(|&(end, _)| Role::End(end) == role)
    }

    pub fn has_ends(&self) -> bool {
        self.has(Role::START) || self.has(Role::GOAL)
    }

    /// The kind that the options give, outright or by the roles they use.
    pub fn stated_kind(&self) -> Result<Option<Kind>> {
        let mut stated = self.options.text.kind;
        for (symbol, role) in self.given() {
            let kind = match role {
                Role::EARTH | Role::OIL => Kind::Mole,
                Role::Cost(_) => Kind::Costs,
                _ => continue,
            };
            let stated = *stated.get_or_insert(kind);
            if stated != kind {
                let (symbol, role) = (quoted(symbol.name), role.describe(kind));
                let message = format!(
                    "The legend makes {symbol} {role}, which the kind “{stated}” has no place for. Change one."
                );
                return Err(Error::new(Code::BadOption, message));
            }
        }
        Ok(stated)
    }

    /// The wall is what runs round the map, or else `#`, or else the commonest of the usual wall symbols.
    pub fn assume_wall(&mut self, outer: Option<u8>) {
        let commonest = || {
            self.free()
                .rev()
                .find(|symbol| WALLS.contains(&symbol.name))
        };
        // One of two lone symbols may be an end instead, which is settled later.
        let is_solid = |wall: &&Symbol| {
            let could_be_end = wall.count == 1
                && self.lone_symbols().count() == 2
                && !self.free().any(|symbol| symbols::is_marker(symbol.name));
            !self.has(Role::WALL) && !could_be_end
        };
        let wall = outer
            .filter(|&id| self.role(id).is_none())
            .or_else(|| Some(self.find(&["#"])?.id))
            .or_else(|| Some(commonest().filter(is_solid)?.id));
        if let Some(id) = wall {
            self.give(id, Role::WALL);
        }
    }

    /// The usual markers. Where a symbol of each family could be an end, the second is left without a role.
    pub fn assume_markers(&mut self) {
        let found = symbols::MARKERS
            .iter()
            .map(|(starts, goals)| (self.find(starts), self.find(goals)));
        let is_lone = |symbol: &Symbol| symbol.count == 1;
        let whole = found
            .clone()
            .find(|(start, goal)| start.is_some() && goal.is_some());
        let pacman = || {
            Some((
                Some(self.find(&["P", "p"])?),
                Some(self.find(&["."]).filter(is_lone)?),
            ))
        };
        let mixed = || {
            // With things to collect there may be no goal to go with the start.
            let collects = self.given().any(
                |(_, role)| matches!(role, Role::Feature(feature) if feature.is_collectable()),
            );
            let start = found
                .clone()
                .find_map(|(start, _)| start)
                .or_else(|| self.find(&["P", "@"]).filter(|_| collects));
            (
                start,
                found
                    .clone()
                    .find_map(|(_, goal)| goal)
                    .filter(|goal| start.is_none() || is_lone(goal)),
            )
        };
        let (start, goal) = whole.or_else(pacman).unwrap_or_else(mixed);
        for (symbol, role) in [(start, Role::START), (goal, Role::GOAL)] {
            if let Some(symbol) = symbol.filter(|_| !self.has(role)) {
                self.give(symbol.id, role);
            }
        }
    }

    /// An arrow that points in through the outer wall is the start, and one that points out is the goal.
    pub fn assume_arrows(&mut self, outward: impl Fn(Cell) -> Option<Direction>) {
        let rare = self.free().filter(|symbol| symbol.count <= 2);
        let arrows: Vec<_> = rare
            .filter_map(|symbol| Some((symbol.id, symbols::arrow(symbol.name)?)))
            .collect();
        for (id, direction) in arrows {
            let end = |cell| match outward(cell)? {
                out if out == direction => Some((End::Goal, cell)),
                out => (out == direction.opposite()).then_some((End::Start, cell)),
            };
            if let Some(mut ends) = self.sheet.cells_of(id).map(end).collect::<Option<Vec<_>>>() {
                ends.retain(|&(end, _)| !self.has(Role::End(end)));
                self.arrows.extend(ends);
                self.give(id, Role::FLOOR);
            }
        }
    }

    fn lone_symbols(&self) -> impl Iterator<Item = &Symbol<'a>> {
        self.free()
            .filter(|symbol| symbol.count == 1 && !symbols::is_floor_or_soil(symbol.name))
    }

    /// Without usual markers, two symbols that occur once each are the ends: a flag is the goal, else reading order.
    /// Arrows and one letter in both cases suggest a rule instead.
    pub fn assume_lone_pair(&mut self, may_be_end: impl Fn(&Symbol) -> bool) {
        let mut lone: Vec<Symbol> = self
            .lone_symbols()
            .filter(|symbol| may_be_end(symbol))
            .copied()
            .collect();
        stable::sort_by_key(&mut lone, |symbol| {
            (
                symbols::FLAGS.contains(&symbol.name),
                self.sheet.first(symbol.id),
            )
        });
        let [start, goal] = lone[..] else {
            return;
        };
        let suggests_rule = start.name.eq_ignore_ascii_case(goal.name)
            || lone
                .iter()
                .any(|symbol| symbols::arrow(symbol.name).is_some());
        let is_word = |symbol: &Symbol| symbol.name.len() > 1 && symbol.name.is_ascii();
        if !self.has_ends() && !suggests_rule && !lone.iter().any(is_word) {
            self.give(start.id, Role::START);
            self.give(goal.id, Role::GOAL);
        }
    }

    /// The symbols without a role that could be floor or soil, rarest first.
    pub fn soils(&self) -> Vec<Symbol<'a>> {
        self.free()
            .filter(|symbol| symbols::is_floor_or_soil(symbol.name))
            .copied()
            .collect()
    }

    /// One open terrain makes a maze, and earth with tunnel or oil a mole's map. Other mixtures show no kind.
    pub fn shown_kind(&self) -> Option<Kind> {
        let is_pacman = self.role(b'%') == Some(Role::WALL);
        if !is_pacman
            && self.find(&["."]).is_some()
            && self.find(&["_"]).or_else(|| self.find(OILS)).is_some()
        {
            return Some(Kind::Mole);
        }
        (self.soils().len() < 2).then_some(Kind::Maze)
    }

    /// Gives the open terrains of this kind their roles. Where no symbol is a usual floor, it takes the commonest
    /// as floor, and returns that guess.
    pub fn assume_terrain(&mut self) -> Option<Symbol<'a>> {
        if self.kind == Kind::Mole {
            self.give_all(&["."], Role::EARTH);
            self.give_all(TUNNELS, Role::FLOOR);
            self.give_all(OILS, Role::OIL);
            return None;
        }
        let floor = if self.kind == Kind::Costs {
            Role::Cost(1)
        } else {
            Role::FLOOR
        };
        let soils = self.soils();
        let is_usual = |symbol: &&Symbol| {
            FLOORS.contains(&symbol.name)
                && (soils.len() < 2 || symbol.id != b'O')
                && (soils.is_empty() || symbol.id != b'0')
        };
        let usual: Vec<u8> = self
            .free()
            .filter(is_usual)
            .map(|symbol| symbol.id)
            .collect();
        let has_floor = self.given().any(|(symbol, role)| {
            symbol.id != BLANK
                && matches!(role, Role::FLOOR | Role::Cost(_))
                && symbols::arrow(symbol.name).is_none()
        });
        if has_floor || !usual.is_empty() {
            usual.into_iter().for_each(|id| self.give(id, floor));
            return None;
        }
        let could_be_floor = |symbol: &Symbol| {
            let is_taken = WALLS.contains(&symbol.name)
                || symbols::is_marker(symbol.name) && symbol.count == 1;
            !is_taken
                && symbols::arrow(symbol.name).is_none()
                && !symbols::is_undecoded(symbol.name)
        };
        let commonest = self.free().next_back().copied().filter(could_be_floor)?;
        self.give(commonest.id, floor);
        Some(commonest)
    }

    /// The cells marked as this end.
    pub fn marked(&self, end: End) -> Vec<Cell> {
        let by_symbol = self
            .given()
            .filter(|&(_, role)| role == Role::End(end))
            .flat_map(|(symbol, _)| self.sheet.cells_of(symbol.id));
        let by_arrow = self
            .arrows
            .iter()
            .filter(|&&(arrow, _)| arrow == end)
            .map(|&(_, cell)| cell);
        by_symbol.chain(by_arrow).take(limits::ENDS + 1).collect()
    }

    pub fn named(&self) -> Vec<(String, Role)> {
        let named = self.given().filter(|(symbol, _)| symbol.id != NUMBER);
        named
            .map(|(symbol, role)| (symbol.name.into(), role))
            .collect()
    }

    /// A note for each role that was assumed, unless it is what mazemole itself would write.
    pub fn notes(&self) -> Vec<Note> {
        let is_assumed = |&(symbol, role): &(&Symbol, Role)| {
            let is_own_cost = symbol.id == NUMBER
                || matches!(role, Role::Cost(cost) if symbol.name.parse() == Ok(cost));
            let is_end_arrow = role == Role::FLOOR && symbols::arrow(symbol.name).is_some();
            symbol.name != symbols::own_symbol(role, self.kind)
                && !is_own_cost
                && !is_end_arrow
                && self.options.role(symbol.name).is_none()
        };
        let note = |(symbol, role): (&Symbol, Role)| {
            let text = format!(
                "{} is {}",
                sentence(&shown(symbol.name)),
                role.describe(self.kind)
            );
            let note = Note::new(Topic::Symbol, text);
            if symbol.id == b'1' && role == Role::WALL {
                note.or("0 is wall", with_wall("0"))
            } else {
                note
            }
        };
        self.given().filter(is_assumed).map(note).collect()
    }
}

/// Whether the id is that of a digit, or the one that all larger whole numbers share.
#[inline]
pub(in crate::read) fn is_number_id(id: u8) -> bool {
    id == NUMBER || id.is_ascii_digit()
}

/// A symbol in a sentence. A number needs no quotes.
pub(super) fn shown(name: &str) -> String {
    if name.parse::<u32>().is_ok() {
        name.into()
    } else {
        quoted(name)
    }
}

/// The options that make `wall` the wall, and the other of 0 and 1 the floor.
pub(in crate::read) fn with_wall(wall: &str) -> Options {
    let role = |digit| {
        if digit == wall {
            Role::WALL
        } else {
            Role::FLOOR
        }
    };
    Options::with_roles(&["0", "1"].map(|digit| (digit, role(digit))))
}
