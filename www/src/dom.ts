export function byId<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

export function field<T extends Element = HTMLInputElement>(form: HTMLFormElement, name: string): T {
  return form.elements.namedItem(name) as Element as T;
}

/** Makes an element. Strings become text nodes, so nothing a user wrote is ever parsed as HTML. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return el("button", { type: "button", className, onclick }, label);
}

/** A radio button that looks like one segment of a switch. */
export function segment(name: string, label: string, checked: boolean, onchange: () => void): HTMLLabelElement {
  return el("label", {}, el("input", { type: "radio", className: "unseen", name, checked, onchange }), label);
}

/** Replaces an element's children, and keeps the focus at the same place among them. */
export function refill(parent: HTMLElement, children: (Node | string)[]): void {
  const controls = () => [...parent.querySelectorAll<HTMLElement>("input, select, button")];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  parent.replaceChildren(...children);
  controls()[focused]?.focus();
}

export function isTyping(event: Event): boolean {
  return (event.target as Element).matches?.(
    "textarea, select, input:not([type=range], [type=radio], [type=checkbox], [type=file])",
  );
}

/** Opens each menu under its button, and closes it once something in it is chosen. */
export function setUpMenus(): void {
  for (const opener of document.querySelectorAll<HTMLButtonElement>("[popovertarget]")) {
    const menu = opener.popoverTargetElement as HTMLElement;
    menu.addEventListener("beforetoggle", () => {
      const { left, bottom } = opener.getBoundingClientRect();
      menu.style.top = `${bottom + 6}px`;
      menu.style.left = `${Math.max(8, Math.min(left, document.documentElement.clientWidth - 308))}px`;
    });
    menu.addEventListener("click", (event) => {
      if ((event.target as Element).closest("button[type=button]")) menu.hidePopover();
    });
  }
}

/** Brings a panel's contents into view as it unfolds. */
export function setUpPanels(): void {
  for (const panel of document.querySelectorAll("details")) {
    new ResizeObserver(
      () => panel.open && panel.contains(document.activeElement) && panel.scrollIntoView({ block: "nearest" }),
    ).observe(panel);
  }
}

export const grouped = (number: number): string => number.toLocaleString("en");
export const counted = (number: number, noun: string): string => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
