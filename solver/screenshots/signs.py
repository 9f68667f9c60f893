"""What a cell of a picture can show. The network's outputs are in this order."""

CELL = 40  # Pixels along each side of a cell, as the network sees it.

# Another face needs this network, and the one for photos, to be made again.
_LATIN = "A B C CH D E F G H I J K L LL L·L M N NY O P Q QU R RR S T U V W X Y Z"
_HUNGARIAN = "CS GY LY SZ TY ZS"
FACES = (*_LATIN.split(), *"ÁÄÅÆÇÉÍÐÑÓÖØÚÜÝÞĄĆĘĞİŁŃŚŞŹŻ", *_HUNGARIAN.split(), *"ČĎĚŇŐŘŠŤŮŰŽ")
PREMIUMS = ("d", "t", "D", "T")
# After the faces and the premiums come a square with nothing on it, and anything else.
FIRST_PREMIUM = len(FACES)
EMPTY = FIRST_PREMIUM + len(PREMIUMS)
OTHER = EMPTY + 1
SIGNS = OTHER + 1

# After the signs come the chances of what is printed in a tile's corner.
WORTH, NO_VALUE, NOUGHT = CORNERS = range(3)
OUTPUTS = SIGNS + len(CORNERS)
