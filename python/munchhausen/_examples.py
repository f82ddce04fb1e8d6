"""The example that ends each function's docstring."""

EXAMPLES = {
    "billiards": """
        >>> m.billiards("polygon", (0, 0), (14, 0), (5, 12), length=True).value
        Fraction(1344, 65)
    """,
    "blocks": """
        >>> m.blocks("dads").value
        59
    """,
    "chain": """
        >>> m.chain(23).result.cut_links
        [4, 11]
    """,
    "change": """
        >>> m.change(100, coins=[1, 5, 10, 25]).value
        242
    """,
    "chess": """
        >>> m.chess(most=True, pieces="QR", size=4).value
        17
    """,
    "clock": """
        >>> m.clock(hands=[1, 12]).value
        11
    """,
    "coins.prove": """
        >>> m.coins.prove(19).value
        3
    """,
    "coins.verify": """
        >>> m.coins.verify(6, ["1+2+3=6", "1+6<3+5"]).value
        'proof'
    """,
    "coins.bounds": """
        >>> m.coins.bounds(70).value
        range(4, 6)
    """,
    "coins.table": """
        >>> [row["upper"] for row in m.coins.table(range(1, 8))]
        [0, 1, 2, 2, 2, 2, 3]
    """,
    "crypt": """
        >>> m.crypt("SEND+MORE=MONEY").result.solution.letters["M"]
        1
    """,
    "fold": """
        >>> m.fold(20).value, m.fold((3, 3)).value
        (2050228360, 1368)
    """,
    "hexagon": """
        >>> m.hexagon(3, from_=1, count=True).value
        1
    """,
    "jugs": """
        >>> m.jugs(11, 7, want=2).value
        14
    """,
    "maze": """
        >>> m.maze([("A", "B", 4), ("B", "C", 1)], start="A", goal="C").result.route.nodes
        ['A', 'B', 'C']
    """,
    "mobius": """
        >>> m.mobius("1/3").value
        7
    """,
    "odds": """
        >>> m.odds(2, 1, bias="1/3").value
        Fraction(11, 27)
        >>> m.odds("3d6>=15").value
        Fraction(5, 54)
    """,
    "place": """
        >>> m.place(4).value
        50
    """,
    "socks": """
        >>> m.socks(10, 10, pairs=2).value
        5
        >>> m.socks({"red": 10, "blue": 8, "green": 6}, pairs=3).value
        8
    """,
    "tiles": """
        >>> m.tiles([[8, 6, 7], [2, 5, 4], [3, 0, 1]]).value
        31
    """,
    "words": """
        >>> m.words(size=2, list=["at", "to", "an", "no"], count=True).value
        2
    """,
}
