import { around } from "./dom.ts";

/** What is meant to be tapped several times in a row. */
const repeatable = ".stepper button, .board button, [data-repeats]";

const [longestPause, furthest] = [350, 30]; // ms, px

/**
 * Makes a double tap on a button or a fold act once. The second tap is dropped wherever it lands, because the first may have
 * put another row's button, or a dialog's backdrop, under the finger.
 */
function dropSecondTaps(): void {
  let first: { time: number; x: number; y: number } | undefined;
  let byTouch = false;
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      byTouch = pointerType !== "mouse";
    },
    true,
  );
  const judge = (event: MouseEvent): void => {
    const { timeStamp: time, clientX: x, clientY: y, detail } = event;
    if (!detail) return; // from the keyboard or a script
    // Safari does not count taps.
    const soon = first && byTouch && time - first.time < longestPause && Math.hypot(x - first.x, y - first.y) < furthest;
    if (first && (detail === 2 || soon)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      first = undefined;
      return;
    }
    const pressed = around(event.target, "button, a.button, summary");
    first = pressed && !pressed.matches(repeatable) ? { time, x, y } : undefined;
  };
  addEventListener("click", judge, true);
  // It would also select the word that has come under the pointer.
  addEventListener("mousedown", (event) => first && event.detail === 2 && event.preventDefault(), true);
}

/** Typing in a number replaces it. WebKit would put the caret down as the button is let go, over the selection. */
function selectNumbers(): void {
  const numberAt = (target: EventTarget | null): HTMLInputElement | null => around(target, "input[data-number]");
  let entering: HTMLInputElement | null = null;
  addEventListener("focusin", ({ target }) => numberAt(target)?.select());
  addEventListener("mousedown", ({ target }) => {
    entering = target === document.activeElement ? null : numberAt(target);
  });
  addEventListener("mouseup", (event) => {
    if (event.target !== entering) return;
    event.preventDefault();
    entering?.select();
  });
}

export function startTaps(): void {
  dropSecondTaps();
  selectNumbers();
}
