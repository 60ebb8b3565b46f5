// A phrase and the passages that it cites share a number: selecting one highlights the others.
function select(phrase) {
  for (const old of document.querySelectorAll("[aria-current]")) old.removeAttribute("aria-current");
  const marks = [...document.querySelectorAll(`mark[data-citations~="${phrase.dataset.citation}"]`)];
  for (const element of [phrase, ...marks]) element.setAttribute("aria-current", "true");
  if (!marks.length) return;
  marks[0].closest("details").open = true;
  // Only the pane moves: scrollIntoView would also scroll a notebook around the page.
  const pane = document.querySelector("aside");
  pane.scrollTop += marks[0].getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
  document.getElementById("status").textContent = `${phrase.title}: ${marks.map((mark) => mark.textContent).join("")}`;
}

function activate(event) {
  const phrase = event.target.closest(".phrase");
  if (phrase && (event.type === "click" || event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    select(phrase);
  }
}

document.addEventListener("click", activate);
document.addEventListener("keydown", activate);
