"""The arcade's own sign, in five colours."""

from pentacade.engine.packs.look import Art

LOGO = Art.model_construct(
    alt="PENTACADE",
    inks={"a": "#ffb84d", "b": "#ff7fc4", "c": "#6fe0cf", "d": "#8fd694", "e": "#7cb4ff"},
    pixels="""\
aaaaa..bbbbb.cc..cc.dddddd..eeee...aaaa...bbbb..ccccc..ddddd
aa..aa.bb....ccc.cc...dd...ee..ee.aa..aa.bb..bb.cc..cc.dd...
aa..aa.bbbb..cccccc...dd...ee..ee.aa.....bb..bb.cc..cc.dddd.
aaaaa..bb....cc.ccc...dd...eeeeee.aa.....bbbbbb.cc..cc.dd...
aa.....bb....cc..cc...dd...ee..ee.aa..aa.bb..bb.cc..cc.dd...
aa.....bbbbb.cc..cc...dd...ee..ee..aaaa..bb..bb.ccccc..ddddd""",
)
