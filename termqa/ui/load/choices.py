"""The settings of an analysis, and the samples."""

import streamlit as st

from termqa import Request, Settings
from termqa.ui.load.progress import start
from termqa.ui.location import dashboard_folder
from termqa.ui.shell import go_to, workspace

SAMPLES = {"Japanese": "larkspur.en-ja.tmx", "German": "larkspur.en-de.csv"}
_ALIGNER_NOTES = {
    "hybrid": "The most accurate, but takes minutes on large files. Downloads the encoder once (1.8 GB).",
    "statistical": "The fastest, and needs no encoder. Best on large files.",
    "embedding": "The encoder alone. Slow on large files.",
}


def choose_settings() -> Settings:
    default = Settings()
    with st.expander("Settings"):
        left, right = st.columns(2)
        notes = [_ALIGNER_NOTES[name] for name in Settings.ALIGNERS]
        aligner = left.radio("Aligner", Settings.ALIGNERS, format_func=str.capitalize, captions=notes, key="aligner")
        is_unused = aligner == "statistical"
        encoder = right.text_input("Encoder: a Hugging Face name or a folder", default.encoder, disabled=is_unused)
        layer = right.number_input("Encoder layer", min_value=1, value=default.layer, disabled=is_unused)
        single_nouns = right.checkbox("Count single nouns (folder, server) in the consistency index")
    return Settings(aligner, encoder.strip() or default.encoder, layer, single_nouns=single_nouns)


def offer_samples(settings: Settings) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption("No file at hand? Try an invented software suite:", width="content")
        for language, file in SAMPLES.items():
            if st.button(f"{language} sample", icon=":material/play_arrow:"):
                _open_sample(
                    Request(
                        f"Larkspur, {language}", [str(dashboard_folder() / "sample_data" / file)], settings=settings
                    )
                )


def _open_sample(request: Request) -> None:
    for analysis_id, summary in workspace().analyses.summaries().items():
        if (summary.name, summary.settings) == (request.name, request.settings):
            go_to("overview", analysis=analysis_id)
            st.rerun()
    start(request)
