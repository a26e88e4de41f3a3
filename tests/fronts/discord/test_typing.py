import logging

from tests.support.serving import eventually


def test_do_plays_a_command_and_leaves_one_message(discord, ann):
    ann.slash("play", game="sprq")
    assert "› buy soup" in ann.do("buy soup")
    assert list(discord.messages.values()) == [ann.screen]


def test_do_before_any_game_offers_them(ann):
    assert "What would you like to play?" in ann.do("look")


def test_do_completes_a_command_and_suggests_some_for_nothing(ann):
    assert ann.completions("bu") == []
    ann.slash("play", game="sprq")
    assert "buy soup" in ann.completions("buy so")
    assert "shop" in ann.completions("")


def test_the_box_takes_free_text(ann):
    ann.slash("play", game="sprq")
    ann.type("buy 2 soup")
    assert "$10" in ann.sees


def test_in_private_plain_text_is_a_command(ann):
    ann = ann.in_private()
    assert "What would you like to play?" in ann.command("hello")
    assert "The Van" in ann.command("play Ted Moonchild")
    assert "› x note" in ann.command("x note")


def test_in_a_channel_only_the_prefix_or_a_mention_is_heard(discord, ann):
    ann.say("buy soup")
    ann.say("spend it all")
    assert "$11" in ann.command("SP buy soup")
    assert "$10" in ann.command(f"<@{discord.bot['id']}> buy soup")
    assert len(discord.posted_in(discord.general)) == 1


def test_a_game_that_chat_has_buried_comes_back_down(discord, ann):
    ann.command("sp look")
    first = ann.screen["id"]
    for _ in range(5):
        discord.person("Bo").say("chatter")
    ann.command("sp look")
    eventually(lambda: first not in discord.messages)
    assert len(discord.posted_in(discord.general)) == 1


def test_without_the_intent_all_else_works_and_the_log_says_so(discord, host, caplog):
    discord.gateway.may_read = False
    host()
    (warning,) = (it.message for it in caplog.records if it.levelno == logging.WARNING)
    assert "Message Content Intent" in warning
    (ann := discord.person("Ann")).say("sp buy soup")
    ann.slash("play", game="sprq")
    assert "$11" in ann.do("buy soup")
    assert "$10" in ann.in_private().command("buy soup")
