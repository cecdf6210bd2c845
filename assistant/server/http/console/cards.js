// Cards and quick replies. Their addresses may come from a tool's answer, so none is trusted.

import { html } from "./elements.js";

const LINK_SCHEMES = ["http:", "https:", "mailto:", "tel:"];
const PICTURE_SCHEMES = ["http:", "https:"];
const INLINE_PICTURE = /^data:image\/(png|jpeg|gif|webp);/i;

function address(text, schemes) {
  const url = URL.canParse(text) && new URL(text);
  return url && schemes.includes(url.protocol) ? url : null;
}

function button({ title, postback, url }, press) {
  if (!url) return html("button", { class: "postback", click: (event) => press(event, postback ?? title) }, title);
  const link = address(url, LINK_SCHEMES);
  if (!link) return html("button", { disabled: "", title: "This kind of link is not opened" }, title);
  return html("a", { class: "button", href: link, title: link, target: "_blank", rel: "noreferrer" }, title);
}

/** Fetching a picture tells its host what was asked for, so that waits for a click. */
function picture(source, title) {
  const image = () => html("img", { src: source, alt: title ?? "", tabindex: -1 });
  if (INLINE_PICTURE.test(source)) return image();
  const url = address(source, PICTURE_SCHEMES);
  const show = ({ currentTarget }) => {
    const shown = image();
    currentTarget.replaceWith(shown);
    shown.focus();
  };
  return url && html("button", { class: "picture", click: show }, `Show the picture from ${url.host}`);
}

export const buttons = (list, press, layout = "horizontal") =>
  list?.length > 0 && html("div", { class: `buttons ${layout}` }, list.map((each) => button(each, press)));

export function cards(list, layout, press) {
  const card = (each) =>
    html(
      "div",
      { class: "card" },
      each.image && picture(each.image, each.title),
      each.title && html("strong", { dir: "auto" }, each.title),
      each.text && html("p", { dir: "auto" }, each.text),
      buttons(each.buttons, press, each.layout),
    );
  return list.length > 0 && html("div", { class: `cards ${layout}` }, list.map(card));
}
