"""Who talks to whom."""

from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from pentacade.games.womon.social.pairing import hplus, pair_off

CAST = ["Ada", "Bo", "Cy", "Di", "Ed"]


def wanting(**desires):
    """`Ada_Bo=(9, 2)` gives Ada two desires toward Bo."""
    return {
        tuple(pair.split("_")): {f"action {n}": it for n, it in enumerate(values)}
        for pair, values in desires.items()
    }


def pairs(approaches):
    return [approach[:2] for approach in approaches]


def test_hplus_is_a_sum_with_diminishing_returns_of_the_positive_values():
    assert hplus([3, 6, 3]) == 8.5
    assert hplus([6, -9, 0]) == 6
    assert hplus([]) == 0


def test_the_designers_example():
    desires = wanting(
        Ada_Bo=[9], Ada_Cy=[4], Bo_Ada=[6, 2], Bo_Di=[3], Cy_Ada=[8], Cy_Di=[4, 4], Cy_Ed=[5],
        Di_Bo=[7], Di_Cy=[2], Di_Ed=[3], Ed_Ada=[9], Ed_Cy=[1], Ed_Di=[6],
    )  # fmt: skip
    initial, others = pair_off(CAST, desires)
    assert (pairs(initial), pairs(others)) == ([("Ada", "Bo")], [("Cy", "Di")])


def test_of_two_who_want_each_other_the_keener_approaches_and_does_what_they_most_desire():
    initial, _ = pair_off(CAST, wanting(Ada_Bo=[5], Bo_Ada=[1, 6, 2]))
    assert initial == [("Bo", "Ada", "action 1")]


def test_someone_who_is_wanted_but_wants_nobody_is_approached():
    assert pair_off(CAST, wanting(Di_Bo=[2])) == ([], [("Di", "Bo", "action 0")])


def test_a_tie_goes_to_the_pair_in_which_the_other_is_keener_and_then_by_cast_order():
    _, others = pair_off(CAST, wanting(Bo_Ada=[2], Cy_Ada=[3]))
    assert pairs(others) == [("Cy", "Ada")]
    _, others = pair_off(CAST, wanting(Ed_Ada=[2], Di_Bo=[3]))
    assert pairs(others) == [("Di", "Bo"), ("Ed", "Ada")]
    _, others = pair_off(CAST, wanting(Cy_Ada=[2], Bo_Ada=[2]))
    assert pairs(others) == [("Bo", "Ada")]


any_desires = st.dictionaries(
    st.sampled_from(list(permutations(CAST, 2))),
    st.dictionaries(st.sampled_from("abc"), st.integers(-3, 6)),
)


@given(any_desires)
def test_nobody_is_in_two_pairs_and_nobody_left_wants_anybody_left(desires):
    initial, others = pair_off(CAST, desires)
    paired = [person for pair in pairs(initial + others) for person in pair]
    assert len(paired) == len(set(paired))
    for who, whom, action in initial + others:
        assert desires[who, whom][action] == max(desires[who, whom].values()) > 0
    left = [person for person in CAST if person not in paired]
    assert not any(hplus(desires.get(pair, {}).values()) for pair in permutations(left, 2))
