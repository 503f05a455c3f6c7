//! Enums whose variants have the same names in JavaScript, on the command line and in text.

macro_rules! named {
    ($(#[$doc:meta])* $type:ident, $what:literal { $($(#[$note:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        pub enum $type {
            $($(#[$note])* #[serde(rename = $name)] $variant),+
        }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl core::str::FromStr for $type {
            type Err = crate::Error;

            fn from_str(text: &str) -> crate::Result<Self> {
                let found = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(text));
                found.copied().ok_or_else(|| crate::named::unknown($what, text, &[$($name),+]))
            }
        }
    };
}

pub(crate) fn unknown(what: &str, text: &str, names: &[&str]) -> crate::Error {
    let message =
        alloc::format!("There is no {what} {}. Use one of: {}.", crate::wording::quoted(text), names.join(", "));
    crate::Error::new(crate::Code::BadOption, message)
}
