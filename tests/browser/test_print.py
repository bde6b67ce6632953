"""On paper, nothing is cut short and no word is broken."""

import io

from pypdf import PdfReader

from browser.positions import aftermath, play

pytest_plugins = ["browser.phones"]

BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.querySelector(".party-sheets"),
        NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""


def test_a_long_note_is_printed_whole_and_words_stay_in_one_piece(gm):
    campaign = aftermath("gamers")
    play(campaign, "edit", "Mara", shared_notes="Owes the ferryman a favour. " * 20 + "Farewell")
    gm.sit_down(campaign).menu("Print the party")
    gm.page.set_viewport_size({"width": 650, "height": 900})
    gm.page.emulate_media(media="print")
    assert gm.pane.locator(".notes").evaluate("note => note.scrollHeight <= note.clientHeight")
    assert gm.page.evaluate(BROKEN_WORDS) == []
    (paper,) = PdfReader(io.BytesIO(gm.page.pdf(format="A4"))).pages
    assert "Farewell" in paper.extract_text()
