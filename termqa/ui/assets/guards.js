// One gesture is one step: a double click and a key that is held down must not reach what slides into place.
const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PX = 5;
const STEP_BUTTONS = ".tq button, .stButton button, .stFormSubmitButton button, .stDownloadButton button";

export default function ({ data }) {
  if (!window.termqaGuards) {
    window.termqaGuards = { scrolls: data.scrolls };
    guardClicks();
    guardKeys();
    keepChartViews();
  }
  if (data.scrolls > window.termqaGuards.scrolls) document.querySelector(".stMain")?.scrollTo(0, 0);
  window.termqaGuards.scrolls = data.scrolls;
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardClicks() {
  let last = { timeStamp: -Infinity };
  addEventListener("click", (event) => {
    if (!event.detail) return; // From the keyboard.
    const moved = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
    if (event.timeStamp - last.timeStamp < DOUBLE_CLICK_MS && moved < SAME_SPOT_PX) return swallow(event);
    if (event.target.closest(STEP_BUTTONS)) last = event;
  }, true);
}

function guardKeys() {
  addEventListener("keydown", (event) => {
    const presses = event.key === "Enter" || (event.key.length === 1 && !event.target.closest("input, textarea"));
    const scrolls = event.key === " " && !event.target.closest("button");
    if (event.repeat && presses && !scrolls) swallow(event);
  }, true);
}

// Streamlit builds a chart anew when its data changes, which would lose the zoom and the chosen tool.
function keepChartViews() {
  let view = null;
  new MutationObserver(() => {
    const chart = document.querySelector(".st-key-scatter .js-plotly-plot");
    if (!chart?.on || chart.isKept) return;
    chart.isKept = true;
    const page = location.href;
    const restore = () => window.Plotly.relayout(chart, view.layout);
    if (view?.page === page) restore();
    else view = { page, layout: {} };
    chart.on("plotly_relayout", ({ dragmode = view.layout.dragmode }) => {
      const { xaxis, yaxis } = chart.layout;
      view.layout = { "xaxis.range": [...xaxis.range], "yaxis.range": [...yaxis.range], dragmode };
    });
    // It puts its own tool back a moment later.
    chart.on("plotly_react", () => view.layout.dragmode && view.layout.dragmode !== chart.layout.dragmode && restore());
  }).observe(document.body, { childList: true, subtree: true });
}
