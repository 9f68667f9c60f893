"""What "Try an example" opens. Both come from the engine's self-play."""

POSITION = (
    "15/15/15/15/15/5L3WAG3/5O4WAFT1/5DRAINED1OX/3D1G9/3I1E9/3VERBS7/3O3U7/3T3R7/7E7/7R7 AEIMNT?/ 76/104 0"
)

RECORD = """#player1 one Player one
#player2 two Player two
>one: BDDLSTX -BDDLT +0 0
>two: ELNNSTY 8D STYLE +18 18
>one: EIOSTX? I2 EXOTIcS +80 80
>two: EILNNRR H1 IRE +20 38
>one: AAEFOOU 5E AFOO. +16 96
>two: EILNNRR 3H ..ILE +12 50
>one: ACELTUZ 2E AZU.. +34 130
>two: AEMNNRR 1A REARM +28 78
>one: CEEELTT 3A ELECT +19 149
>two: ANNNOVW F8 .AWN +18 96
>one: DEKNOST M3 DOT +36 185
>two: JNNOQSV 5K JO. +20 116
"""
