import { effect } from "@preact/signals-core";

export function byId<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

export function field<T extends Element = HTMLInputElement>(form: HTMLFormElement, name: string): T {
  return form.elements.namedItem(name) as Element as T;
}

/** Makes an element. Strings become text nodes, so nothing that a person wrote is ever parsed as HTML. */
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
export function segment(
  name: string,
  checked: boolean,
  onchange: () => void,
  ...label: (Node | string)[]
): HTMLLabelElement {
  return el("label", {}, el("input", { type: "radio", className: "unseen", name, checked, onchange }), ...label);
}

export const labelled = (label: string, control: HTMLElement): HTMLElement =>
  el("label", { className: "row" }, label, control);

export function dropdown(
  ariaLabel: string,
  names: Record<string, string>,
  value: string,
  choose: (value: string) => void,
): HTMLSelectElement {
  const options = Object.entries(names).map(([own, name]) =>
    el("option", { value: own, selected: own === value }, name),
  );
  const select = el("select", { ariaLabel }, ...options);
  select.onchange = () => choose(select.value);
  return select;
}

/** A field for a whole number from `min` to `max`. `choose` is called only with a valid one. */
export function numberField(
  ariaLabel: string,
  value: number,
  min: number,
  max: number,
  choose: (value: number) => void,
): HTMLInputElement {
  const input = el("input", {
    type: "number",
    min: String(min),
    max: String(max),
    value: String(value),
    required: true,
    ariaLabel,
  });
  input.onchange = () => input.reportValidity() && choose(input.valueAsNumber);
  return input;
}

export const contextOf = (canvas: HTMLCanvasElement) => canvas.getContext("2d") as CanvasRenderingContext2D;

export function canvasOf(picture: ImageData): HTMLCanvasElement {
  const canvas = el("canvas", { width: picture.width, height: picture.height, className: "swatch" });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  return canvas;
}

/** Replaces an element's children, and keeps the focus at the same place among them. */
function refill(parent: HTMLElement, children: (Node | string)[]): void {
  const controls = () => [...parent.querySelectorAll<HTMLElement>("input, select, button")];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  parent.replaceChildren(...children);
  controls()[focused]?.focus({ preventScroll: true });
}

/** Keeps an element's children drawn from the signals that `draw` reads. When it gives nothing, they stay as they are. */
export function render(id: string, draw: () => (Node | string)[] | undefined): void {
  effect(() => {
    const children = draw();
    if (children) refill(byId(id), children);
  });
}

/** Shows an element for as long as `isShown` holds. */
export function showWhile(id: string, isShown: () => unknown): void {
  effect(() => {
    byId(id).hidden = !isShown();
  });
}

/** Whether an event comes from a field that takes text, and so has its own keys, paste and undo. */
export function isTyping(event: Event): boolean {
  const selector = "textarea, input:not([type=range], [type=radio], [type=checkbox], [type=file])";
  return event.target instanceof Element && event.target.matches(selector);
}

/** Opens each menu under its button, and closes it once something in it is chosen. */
export function setUpMenus(): void {
  const MENU_WIDTH = 340;
  for (const opener of document.querySelectorAll<HTMLButtonElement>("[popovertarget]")) {
    const menu = opener.popoverTargetElement as HTMLElement;
    menu.addEventListener("beforetoggle", () => {
      const { left, bottom } = opener.getBoundingClientRect();
      menu.style.top = `${bottom + 6}px`;
      menu.style.left = `${Math.max(8, Math.min(left, document.documentElement.clientWidth - MENU_WIDTH - 8))}px`;
    });
    menu.addEventListener("click", (event) => {
      if ((event.target as Element).closest("button:not(.keeps-open)")) menu.hidePopover();
    });
  }
}

export const grouped = (number: number): string => number.toLocaleString("en");
export const counted = (number: number, noun: string): string => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
