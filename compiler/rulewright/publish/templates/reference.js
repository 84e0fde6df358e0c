// Search hides what does not match. Without scripts the page is whole, and has no search box.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const folded = (text) => text.normalize("NFKC").toLowerCase();
const [box] = all(".search input");
const [contents] = all("nav details");

function search() {
  const words = folded(box.value).split(/\s+/).filter(Boolean);
  const matches = (text) => words.every((word) => folded(text).includes(word));
  for (const section of all("section")) {
    const whole = matches(all("h2 span:not(.number)", section)[0].textContent);
    for (const article of all("article", section)) {
      article.hidden = !whole && !matches(article.textContent);
      const items = all(".item", article);
      const found = new Set(items.filter((item) => matches(item.textContent)));
      const titled = all("h3", article).some((title) => matches(title.textContent));
      for (const item of items) item.hidden = !whole && !titled && found.size > 0 && !found.has(item);
    }
    section.hidden = !whole && all("article", section).every((article) => article.hidden);
  }
  all(".nothing")[0].hidden = !words.length || all("section").some((section) => !section.hidden);
  document.body.classList.toggle("searching", words.length > 0);
}

box.parentElement.hidden = false;
box.addEventListener("input", search);
// A cross-reference may lead to something that the search is hiding.
addEventListener("click", (event) => {
  if (event.target.closest("a") && box.value) {
    box.value = "";
    search();
  }
});
contents.open = matchMedia("(min-width: 60rem)").matches;
addEventListener("beforeprint", () => (contents.open = true));
