// Digits answer the open sheet, and Enter then confirms.

import { tellPython } from "./commands.js";
import { dataOf } from "./input.js";

const ONE_NUMBER_WITHIN_MS = 1500;

let typed = { digits: "", at: 0, form: null };

export const answersOn = (sheet) => [...sheet.querySelectorAll("button[value]:enabled")];

/** The key that is being pressed then types into the box, as do those after it. */
function startTyping(form, name) {
  const box = () => form.querySelector(`input[name="${name}"]`);
  if (!box()) tellPython("command", ["unfold", name, dataOf(form)]);
  box()?.focus();
  box()?.select();
}

/** Answers that are numbers go by their number, and answers that are words by their place. */
function pointAtAnswer(form, { key, timeStamp }) {
  const goesOn = typed.form === form && timeStamp - typed.at < ONE_NUMBER_WITHIN_MS;
  typed = { digits: goesOn ? typed.digits + key : key, at: timeStamp, form };
  const answers = answersOn(form);
  const numbered = answers.filter(({ value }) => /^\d+$/.test(value));
  const answer = numbered.length
    ? numbered.find(({ value }) => value === typed.digits)
    : answers[Number(key) - 1];
  // With no such answer, Enter mustn't confirm the one that the first digit pointed at.
  (answer ?? document.getElementById("sheet-title")).focus();
}

export function enterDigit(sheet, event) {
  const form = sheet.querySelector("form");
  if (!form) return;
  const number = [...form.querySelectorAll(".sheet-foot [data-number]")].at(-1);
  if (number) startTyping(form, number.dataset.number);
  else pointAtAnswer(form, event);
}
