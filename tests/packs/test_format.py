"""The stored format: what it keeps, and that no damage gets past the reader."""

import random
from contextlib import closing, suppress

import pytest

from host_tools.packs import inspect_pack, read_records, verify_pack
from host_tools.packs.seals import BLOCK_BYTES, named
from host_tools.packs.whole import is_win
from host_tools.packs.writer import HEADER, Entry, encode_pack, seal
from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL, deal_cards
from pyramid.core.deals.pack import GRADES, Pack, PackError
from pyramid.core.rules import Position
from tests.packs.support import SAMPLE, facts, parse_moves

SAMPLE_2 = SAMPLE.with_name("version2.pack")  # the same deals
DATA = SAMPLE_2.read_bytes()
BLOCKS = [DATA[at : at + BLOCK_BYTES][:-4] for at in range(HEADER.size, len(DATA), BLOCK_BYTES)]
COUNTS = HEADER.unpack_from(DATA)[4:7]


@pytest.fixture
def written(tmp_path):
    def write(data):
        (tmp_path / "x.pack").write_bytes(data)
        return tmp_path / "x.pack"

    return write


@pytest.mark.parametrize("sample", [SAMPLE, SAMPLE_2])
def test_each_version_is_read_as_it_was_written(sample):
    """The samples and their listing are frozen. A new format gets a sample of its own."""
    seen = [0, 0, 0]
    with closing(Pack(str(sample))) as pack:
        for row in SAMPLE.with_suffix(".txt").read_text().splitlines():
            deal, grade, fewest, *moves = row.split()
            deal, grade = int(deal), GRADES.index(grade)
            expected = deal, grade, int(fewest), parse_moves(deal_cards(deal), moves)
            assert facts(pack.find(deal)) == facts(pack.read(grade, seen[grade])) == expected
            seen[grade] += 1
        assert (pack.passes, pack.open_rules, pack.counts) == (0, False, tuple(seen))
        assert sum(seen) == 120


def test_version_3_is_read_as_it_was_written():
    sample = SAMPLE.with_name("version3.pack")
    rows = [row.split() for row in sample.with_suffix(".txt").read_text().splitlines()]
    expected = [
        (int(deal), GRADES.index(grade), int(fewest), parse_moves(deal_cards(int(deal)), moves))
        for deal, grade, fewest, *moves in rows
    ]
    with closing(Pack(str(sample))) as pack:
        assert [facts(pack.read(-1, place)) for place in range(90)] == expected
        assert [pack.find(deal).place for deal, *_ in expected] == list(range(90))
    pack = verify_pack(sample)
    assert (pack.name, pack.passes, pack.open_rules, pack.deals) == ("Grand-père's 90", 2, True, 90)


@pytest.mark.parametrize("sample", [SAMPLE, SAMPLE_2, SAMPLE.with_name("version3.pack")])
def test_a_new_name_changes_nothing_else(sample, written):
    path = written(named(sample.read_bytes(), "名前"))
    assert inspect_pack(path).name == "名前"
    assert inspect_pack(path).complete == inspect_pack(sample).complete
    assert list(map(facts, read_records(path))) == list(map(facts, read_records(sample)))


def test_no_damage_to_a_name_gets_past(written):
    data = named(DATA, "Mine")
    for at in range(35, 40):
        with pytest.raises(PackError, match="damaged"):
            Pack(str(written(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])))
        with pytest.raises(PackError, match="truncated"):
            Pack(str(written(data[:at])))


def test_only_version_2_says_where_it_is_complete_and_both_are_one_pack_to_a_save():
    with closing(Pack(str(SAMPLE))) as old, closing(Pack(str(SAMPLE_2))) as new:
        assert old.identity == new.identity
    assert verify_pack(SAMPLE).complete is None
    assert verify_pack(SAMPLE_2).complete == (999_999_000, inspect_pack(SAMPLE).last_deal)


def test_deals_that_are_not_packed_are_not_found():
    packed = {record.deal for record in read_records(SAMPLE)}
    with closing(Pack(str(SAMPLE))) as pack:
        for deal in {0, 1, MAX_DEAL, *range(min(packed) - 3, max(packed) + 3)} - packed:
            assert pack.find(deal) is None
        for n in (-1, pack.counts[0]):
            with pytest.raises(IndexError):
                pack.read(0, n)


def test_identity_follows_the_contents(written):
    identities = set()
    for deal, grade, passes in ((1, 0, 3), (2, 0, 3), (1, 1, 3), (1, 0, 0)):
        with closing(Pack(str(written(encode_pack([Entry(deal, grade, [])], passes))))) as pack:
            identities.add(pack.identity)
    assert len(identities) == 4
    assert all(0 < identity < 1 << 30 for identity in identities)


def test_every_damaged_byte_is_caught(written):
    dice = random.Random(1)
    right = {record.deal: facts(record) for record in read_records(SAMPLE)}
    for at in range(len(DATA)):
        data = bytearray(DATA)
        data[at] ^= 1 << dice.randrange(8)
        path = written(data)
        with pytest.raises(UserError, match=r"damaged|truncated|not a pack"):
            inspect_pack(path)
        deal = dice.choice(list(right))
        with suppress(PackError), closing(Pack(str(path))) as pack:
            assert facts(pack.find(deal)) == right[deal]


def test_every_truncation_is_named(written):
    for size in range(len(DATA)):
        with pytest.raises(PackError, match="truncated"):
            Pack(str(written(DATA[:size])))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"7d Ad 5c", "not a pack"),
        (DATA + b"\0", "damaged"),
        (DATA[:4] + b"\4" + DATA[5:], "newer format.*Update"),
        (DATA[:300] + b"?" + DATA[301:], "damaged within bytes 291 to"),
        (seal(BLOCKS, (1, 2, 3), 0), "counts are wrong"),
        (seal(BLOCKS, COUNTS, 0, (1, MAX_DEAL)), "range is wrong"),
        (seal([BLOCKS[0], BLOCKS[0]], COUNTS, 0), "do not follow on"),
        (seal(BLOCKS, COUNTS, 1), "deal 999999001 has no winning line"),
        (encode_pack([Entry(1, 0, [False] * 60)], 0), "deal 1 has no winning line"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named(written, data, message):
    with pytest.raises(UserError, match=message):
        verify_pack(written(data))


def test_a_block_from_another_pack_is_refused(written):
    other = seal(BLOCKS, COUNTS, 3)
    cut = HEADER.size + BLOCK_BYTES
    with closing(Pack(str(written(DATA[:cut] + other[cut:])))) as pack, pytest.raises(PackError):
        pack.read(0, pack.counts[0] - 1)


def test_nonsense_under_good_checksums_never_makes_a_false_promise(written):
    dice = random.Random(2)
    read = refused = 0
    for _ in range(400):
        blocks = [bytearray(block) for block in BLOCKS]
        for block in blocks:
            for _ in range(dice.choice((1, 3, 100))):
                block[dice.randrange(len(block))] = dice.choice((0, 255, dice.randrange(256)))
        del blocks[-1][dice.randrange(1, 300) :]
        path = written(seal(blocks, COUNTS, dice.choice((0, 0, 1, 3))))
        with suppress(UserError):
            inspect_pack(path)
        try:
            with closing(Pack(str(path))) as pack:
                grade = dice.randrange(3)
                record = pack.read(grade, dice.randrange(COUNTS[grade]))
                pack.find(dice.randrange(999_999_000, 999_999_200))
        except PackError:
            refused += 1
        else:
            read += 1
            assert is_win(Position(deal_cards(record.deal), pack.passes), record.line)
    assert read > 20 < refused
