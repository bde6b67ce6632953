// Arrow keys move the focus as the eye would, however many columns the layout has.

export const ARROWS = {
  ArrowDown: { x: 0, y: 1 },
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowLeft: { x: -1, y: 0 },
};

// A row that is out of view has no layout of its own, but its place in the list has.
const boxOf = (control) => (control.closest(".rows > li") ?? control).getBoundingClientRect();

/** The nearest of `controls` in that direction. Left and right keep to one line. */
export function neighbour(from, controls, { x, y }) {
  const here = boxOf(from);
  const ahead = controls.flatMap((control) => {
    const box = boxOf(control);
    const [across, down] = [Math.round(box.left - here.left), Math.round(box.top - here.top)];
    const distance = across * x + down * y;
    const isAhead = distance > 0 && (y !== 0 || down === 0);
    return isAhead ? [{ control, distance, aside: Math.abs(across) }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance || a.aside - b.aside);
  return ahead[0]?.control;
}
