"""Looks over whatever is on screen. Each function returns a list of faults, in words."""

from browser.game_master import PATIENCE_MS

_HELPERS = """
    const name = (it) => `${it.localName}.${it.className} "${it.textContent.trim().slice(0, 30)}"`;
    const live = (selector) => [...document.querySelectorAll(selector)].filter(
        (it) => it.checkVisibility({ visibilityProperty: true }) && isWithinReach(it),
    );
    const isWithinReach = (it) => (document.querySelector(":modal") ?? document).contains(it);
"""
# The dialog opens and closes a moment after the tap. Playwright's own waits cost more than a check.
_ONCE_SETTLED = f"""
    const giveUpAt = performance.now() + {PATIENCE_MS};
    while (!document.querySelector(".sheet") !== !document.querySelector("dialog[open]")) {{
        if (performance.now() > giveUpAt) throw new Error("The dialog never matched its sheet.");
        await new Promise((resume) => setTimeout(resume, 10));
    }}
"""


def _inspect(page, script, given=None):
    return page.evaluate(f"async (given) => {{ {_ONCE_SETTLED} {_HELPERS} {script} }}", given)


def small_controls(page):
    return _inspect(
        page,
        """return live("button, select, input, textarea, summary, a").flatMap((control) => {
            // A checkbox is tapped anywhere on its label.
            const target = control.type === "checkbox" ? control.closest("label") : control;
            const { width, height } = target.getBoundingClientRect();
            const isSmall = Math.min(width, height) < 43.99;
            return isSmall ? [`too small: ${name(target)} is ${width} by ${height}`] : [];
        });""",
    )


def small_text(page):
    """A chart's letters shrink with the chart, so they are measured as drawn."""
    return _inspect(
        page,
        """const hasWords = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
        return live("#app *:not(.visually-hidden, .visually-hidden *)")
            .filter((it) => [...it.childNodes].some(hasWords) || it.matches("input, select"))
            .flatMap((it) => {
                const scale = it.getScreenCTM?.().a ?? 1;
                const size = parseFloat(getComputedStyle(it).fontSize) * scale;
                return size < 11.99 ? [`text under 12 px: ${name(it)} is ${size}`] : [];
            });""",
    )


def sideways_scrollers(page):
    """The panes hide what overflows them, so this finds what is cut off as well."""
    return _inspect(
        page,
        """const panes =
            "html, #shell, #table, #dock, #players, .page-body, .sheet, .sheet form > div";
        return live(panes)
            .filter((pane) => pane.scrollWidth > Math.min(pane.clientWidth, screen.width))
            .map((pane) => `sideways: ${name(pane)} is ${pane.scrollWidth} wide`);""",
    )


def clipped_controls(page):
    return _inspect(
        page,
        """return live(".button, .chip, .row")
            .filter((control) => control.scrollWidth > control.clientWidth + 2)
            .map((control) => `its words spill out: ${name(control)}`);""",
    )


def spilt_by_large_text(page):
    """Browsers' own setting for larger text changes the root's size, as this does."""
    resize = "(size) => void (document.documentElement.style.fontSize = size)"
    page.evaluate(resize, "200%")
    faults = sideways_scrollers(page) + clipped_controls(page)
    page.evaluate(resize, "")
    return [f"at 200% text, {fault}" for fault in faults]


def raised_keyboard(page):
    return _inspect(
        page,
        """return live("input:not([type]):focus, textarea:focus")
            .map((box) => `it raises the keyboard: ${name(box)}`);""",
    )


def axe_findings(page, only=None):
    return _inspect(
        page,
        """const options = { resultTypes: ["violations"], ...(given && { runOnly: [given] }) };
        const { violations } = await axe.run(options);
        return violations.flatMap(({ id, nodes }) =>
            nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
        );""",
        only,
    )
