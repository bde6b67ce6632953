// Changes an element to match new HTML, keeping its focus and scroll.

// The build fills in the name of the folder.
import { Idiomorph } from "../../../../runtime-*/idiomorph.esm.js";

const MORPHING = {
  callbacks: {
    // What the user unfolded or pasted is theirs; Python doesn't track it.
    beforeAttributeUpdated: (name) => name !== "open",
    beforeNodeMorphed: (node) => !node.hasAttribute?.("data-keep"),
  },
};

// Given text, Idiomorph would make a whole new document for each part.
export function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

export function morph(element, html) {
  Idiomorph.morph(element, parsed(html), MORPHING);
}
