// Changes an element to match new HTML, keeping its focus and scroll.

// The build fills in the name of the folder.
import { Idiomorph } from "../../../../runtime-*/idiomorph.esm.js";

// Two of these can be alike in HTML, and differ in what has been typed or ticked.
const FIELDS = "input, select, option, textarea";

function isUnchanged(node, next) {
  return node.isEqualNode(next) && !node.matches?.(FIELDS) && !node.querySelector?.(FIELDS);
}

const MORPHING = {
  callbacks: {
    // What the user unfolded or pasted is theirs; Python doesn't track it.
    beforeAttributeUpdated: (name) => name !== "open",
    beforeNodeMorphed: (node, next) => !node.hasAttribute?.("data-keep") && !isUnchanged(node, next),
  },
};

// Given text, Idiomorph would make a whole new document for each part.
function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

export function morph(element, html) {
  Idiomorph.morph(element, parsed(html), MORPHING);
}
