// Shows HTML that markup.py has escaped, and handles clicks on its links and buttons.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".tq");
  if (root.shown !== data.html) root.innerHTML = root.shown = data.html;
  root.onsubmit = (event) => event.preventDefault();
  root.onclick = (event) => {
    const button = event.target.closest("button[value]");
    if (button) {
      return setTriggerValue("press", button.value + "\n" + new URLSearchParams(new FormData(button.form)));
    }
    if (event.target.name === "every") {
      for (const box of root.querySelectorAll("[name=ticked]")) box.checked = event.target.checked;
    }
    const link = event.target.closest("a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Streamlit follows the browser's history without a reload, which would cost seconds.
    event.preventDefault();
    history.pushState(null, "", link.href);
    dispatchEvent(new PopStateEvent("popstate"));
    document.querySelector(".stMain")?.scrollTo(0, 0);
  };
}
