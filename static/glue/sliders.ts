// A press inside selected text starts to drag that text, and the browser then lets go of a slider's thumb.

document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "range") getSelection()?.removeAllRanges();
});
