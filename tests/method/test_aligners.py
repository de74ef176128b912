import numpy as np
import pytest
import torch
import transformers
from simalign import SentenceAligner

from termqa import Settings
from termqa.alignment.bitext import Alignment, Bitext
from termqa.alignment.embedding import align_by_embedding
from termqa.alignment.statistical import align_statistically
from termqa.languages import get_language
from termqa.languages.words import split_into_words
from termqa.models.downloads import encoder_folder
from termqa.models.encoder import Encoder
from termqa.support.cache import NO_CACHE
from termqa.support.errors import InputError, ModelError

pytestmark = pytest.mark.model
MBERT = "google-bert/bert-base-multilingual-cased"


def bitext_of(sources, targets, language):
    return Bitext.of(split_into_words(sources, get_language("en")), split_into_words(targets, get_language(language)))


def matrix(bitext, alignment, name, passage):
    s0, s1, t0, t1 = bitext.passages[passage]
    return getattr(alignment, name)[slice(*alignment.offsets[passage : passage + 2])].reshape(s1 - s0, t1 - t0)


def links(bitext, alignment, passage):
    return [tuple(link) for link in np.argwhere(matrix(bitext, alignment, "links", passage)).tolist()]


@pytest.fixture(scope="module")
def encoder():
    return Encoder(Settings(encoder=str(encoder_folder(MBERT)), layer=8, precision="fp32", device="cpu"))


@pytest.mark.parametrize("language", ["de", "ja"])
def test_batched_links_equal_stock_simalign(samples, encoder, language):
    segments = samples[language].segments.iloc[::14]
    bitext = bitext_of(segments["source"].tolist(), segments["target"].tolist(), language)
    ours = Alignment.empty(bitext.passages, np.ones(len(bitext.passages), bool))
    list(align_by_embedding(bitext, np.arange(len(bitext.passages)), encoder, NO_CACHE, ours))
    stock = SentenceAligner(str(encoder_folder(MBERT)), matching_methods="i", layer=8)
    assert len(bitext.passages) >= 30
    for passage, (s0, s1, t0, t1) in enumerate(bitext.passages):
        theirs = stock.get_word_aligns(bitext.source.spelled(s0, s1), bitext.target.spelled(t0, t1))["itermax"]
        assert links(bitext, ours, passage) == theirs


def test_words_past_the_encoders_window_are_encoded(encoder):
    ((encoded,),) = encoder.encode([[["Donaudampfschifffahrt"] * 150]])
    assert len(encoded.vectors) > 512
    assert np.unique(encoded.words).tolist() == list(range(150))


def test_a_layer_that_the_model_lacks_is_refused():
    with pytest.raises(InputError, match="has 12 layers, so no layer 13"):
        Encoder(Settings(encoder=MBERT, layer=13))


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(ModelError, match="could not be loaded"):
        Encoder(Settings(encoder=str(tmp_path)))


def test_statistics_learn_a_lexicon_and_a_reversed_order():
    colours = {"red": "rouge", "green": "vert", "blue": "bleu", "black": "noir"}
    things = {"door": "porte", "chair": "chaise", "lamp": "lampe", "wall": "mur"}
    rows = [(f"{a} {b}", f"{things[b]} {colours[a]}") for a in colours for b in things]
    bitext = bitext_of(*zip(*rows, strict=True), "fr")
    alignment = align_statistically(bitext, np.ones(len(bitext.passages), bool))
    assert all(links(bitext, alignment, passage) == [(0, 1), (1, 0)] for passage in range(len(rows)))


def test_statistical_posteriors_are_probabilities(samples):
    segments = samples["ja"].segments
    bitext = bitext_of(segments["source"].tolist(), segments["target"].tolist(), "ja")
    alignment = align_statistically(bitext, np.ones(len(bitext.passages), bool))
    for passage in range(len(bitext.passages)):
        assert matrix(bitext, alignment, "forward", passage).sum(axis=0).max() <= 1.0001
        assert matrix(bitext, alignment, "backward", passage).sum(axis=1).max() <= 1.0001


def test_statistics_keep_only_the_wanted_passages_but_learn_from_all(samples):
    segments = samples["de"].segments
    bitext = bitext_of(segments["source"].tolist(), segments["target"].tolist(), "de")
    wanted = np.arange(len(bitext.passages)) == 7
    one, every = align_statistically(bitext, wanted), align_statistically(bitext, np.ones_like(wanted))
    for name in ("forward", "backward", "strength", "links"):
        assert getattr(one, name).tolist() == matrix(bitext, every, name, 7).ravel().tolist()


def test_weights_without_their_tokenizer_are_refused(tmp_path):
    config = transformers.BertConfig(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8)
    transformers.BertModel(config).save_pretrained(tmp_path)
    with pytest.raises(ModelError, match="tokenizer"):
        Encoder(Settings(encoder=str(tmp_path), layer=1))


def test_a_gpu_that_runs_out_of_memory_hands_over_to_the_processor(encoder, monkeypatch):
    bitext = bitext_of(["Open the file"], ["Die Datei öffnen"], "de")
    alignments = [Alignment.empty(bitext.passages, np.ones(1, bool)) for _ in range(2)]
    list(align_by_embedding(bitext, np.arange(1), encoder, NO_CACHE, alignments[0]))

    def run_on_a_small_gpu(batch):
        if encoder.device == "cuda":
            raise torch.OutOfMemoryError("CUDA out of memory")
        return Encoder._run(encoder, batch)

    monkeypatch.setattr(encoder, "_run", run_on_a_small_gpu)
    encoder.device = "cuda"
    list(align_by_embedding(bitext, np.arange(1), encoder, NO_CACHE, alignments[1]))
    assert links(bitext, alignments[1], 0) == links(bitext, alignments[0], 0) != []
