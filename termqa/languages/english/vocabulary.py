"""Closed classes of English words, and the verbs of interface text."""

from termqa.languages.base import word_set

DETERMINERS = word_set(
    "a an the this these those each every another any some no all both my your his her its our their 's ’s"
)
PREPOSITIONS = word_set(
    "about after against among as at before between by during for from in into of on onto per than through "
    "to under upon via with within without"
)
_OTHER_FUNCTION_WORDS = word_set(
    "and or but nor not if that when where which while who whose whether it they them you we i is are was were "
    "be been being has have had do does did can cannot could may might must shall should will would please "
    "n't n’t one"
)
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | _OTHER_FUNCTION_WORDS

VERBS = word_set(
    "accept activate add adjust align allow append apply approve assign attach browse calculate cancel choose "
    "clean clear click close collapse combine compare configure confirm connect convert create customize "
    "deactivate decrease define delete deploy deselect detach disable discard disconnect duplicate enable "
    "enter erase exclude execute expand extend extract fetch find generate get go hide ignore include increase "
    "initialize insert invert keep make manage modify normalize open perform press prevent publish put rebuild "
    "recalculate redo reload remove rename reorder replace resize restrict resume retrieve retype revert "
    "revoke rotate send show skip specify submit suspend uninstall unlink unlock unmount use validate verify"
)
VERBS_OR_NOUNS = word_set(
    "change check clone copy cut display download drag draw edit export flip import install join launch limit "
    "list load lock match merge mirror mount move paste pause pick play print push read record refresh "
    "register repair reset restart restore run save select set split stop swap test toggle undo update upload "
    "view write"
)
COMMAND_VERBS = VERBS | VERBS_OR_NOUNS
# What an action has, rather than what it is done to: a refresh rate, the edit mode.
ATTRIBUTES = word_set(
    "button count dialog error failure history interval limit log manager menu method mode option order "
    "period point progress rate request result setting size speed state status time tool type"
)
SITUATIONAL = word_set("following given other same selected specified such")
FAILURES = word_set("error errors failure problem")

BEFORE_A_NOUN = (DETERMINERS | PREPOSITIONS) - {"to"}
BEFORE_A_VERB = word_set("to not cannot can could will would must should may might please n't n’t you we they it i")

PARTICLES = word_set("up down out off back away in on over")
ALSO_PREPOSITIONS = word_set("in on over")
AFTER_A_PARTICLE = word_set("to with as from and or again using . , ! ? … )")
# They are translated as the sentence requires, whatever they are tagged as.
GRAMMAR_WORDS = word_set(
    "also although am another anything anyway because done either else etc even everything how however itself just "
    "less many me more most much neither none nothing now other others own same since so someone something still such "
    "then there therefore though too two unless until us very what whatever whenever why yes yet"
)
