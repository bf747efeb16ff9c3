/** The second half of a double click must not work a control that the first half has brought under the pointer. */
export function guardDoubleClicks(): void {
  let last: Element | null = null;
  function onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest?.('a, button') ?? null;
    if (event.detail > 1 && control && control !== last) {
      event.preventDefault();
      event.stopPropagation();
    } else last = control;
  }
  addEventListener('click', onClick, { capture: true });
}
