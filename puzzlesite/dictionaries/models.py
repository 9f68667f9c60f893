from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzlesite.accounts.models import Guest
from puzzlesite.core.messages import MessagesField
from solver.lexicon import LANGUAGES

BUILT_IN = "english"
FOR_GAMES = "english-games"  # A second slug for the same words, which can be replaced apart.


def language_choices() -> list[tuple[str, str]]:
    return [(code, language.name) for code, language in LANGUAGES.items()]


class Dictionaries(models.QuerySet["Dictionary"]):
    def named(self, slug: str) -> "Dictionaries":
        """Capitals make no difference. Of a pair from before that rule, the exact one comes first."""
        return self.filter(slug__iexact=slug).alias(inexact=~models.Q(slug=slug)).order_by("inexact")

    def with_live(self) -> "Dictionaries":
        return self.select_related("live").defer("live__report")


class PublicDictionaries(models.Manager["Dictionary"]):
    """So that no page or command can reach a private list by mistake."""

    def get_queryset(self) -> Dictionaries:
        return Dictionaries(self.model, using=self._db).filter(private=False)

    def named(self, slug: str) -> Dictionaries:
        return self.get_queryset().named(slug)


class Dictionary(models.Model):
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)
    language = models.CharField(max_length=20, choices=language_choices)
    hidden = models.BooleanField(default=False, help_text="Only staff can see or use it.")
    offline = models.BooleanField(
        default=False,
        help_text="The judge may hand its words to any browser. It always may for a built-in list.",
    )
    live = models.OneToOneField(
        "Version", models.PROTECT, null=True, related_name="+", help_text="The version that answers."
    )
    last_number = models.PositiveIntegerField(
        default=0, editable=False, help_text="A discarded version's number is not used again."
    )

    private = models.BooleanField(default=False, editable=False, help_text="It is a player's or a club's.")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )

    objects = PublicDictionaries()
    public_and_private = Dictionaries.as_manager()

    class Meta:
        ordering = ["slug"]
        verbose_name_plural = "dictionaries"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("dictionaries:dictionary", args=[self.slug])

    @property
    def public_name(self) -> str:
        """Its slug, for people who may not be able to read it."""
        return "private" if self.private else self.slug

    @property
    def is_built_in(self) -> bool:
        return self.slug == BUILT_IN


class Version(models.Model):
    """Its words never change. `source`, `lexicon` and `glossary` name files by their SHA-256.

    Of a version that `revises` another, only the source is stored: the words added and removed.
    """

    dictionary = models.ForeignKey(Dictionary, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    language = models.CharField(max_length=20, choices=language_choices)
    new_name = models.CharField(
        max_length=100, blank=True, help_text="What the dictionary is called while this is live."
    )
    published = models.BooleanField(default=False, help_text="It is live, or has been.")
    revises = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+")
    word_count = models.PositiveIntegerField()
    graph = models.JSONField()
    report = MessagesField(default=dict)
    source = models.CharField(max_length=64)
    lexicon = models.CharField(max_length=64)
    glossary = models.CharField(max_length=64)
    built_in = models.BooleanField(default=False, help_text="It came with the site.")
    revises_built_in = models.BooleanField(
        default=False, help_text="It is a built-in version with single words added or removed."
    )
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["dictionary", "-number"]
        constraints = [models.UniqueConstraint(fields=["dictionary", "number"], name="one_version_a_number")]

    def __str__(self) -> str:
        return _("%(name)s, version %(number)d") % {"name": self.dictionary.name, "number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("dictionaries:version", args=[self.dictionary.slug, self.number])

    @property
    def is_live(self) -> bool:
        return self.dictionary.live_id == self.pk

    @property
    def is_superseded(self) -> bool:
        """Whether it was live before the version that is live now."""
        return self.published and self.pk < (self.dictionary.live_id or 0)

    def capital(self, text: str) -> str:
        return LANGUAGES[self.language].capital(text)

    @property
    def is_built_in_list(self) -> bool:
        """As it came, or revised."""
        return self.built_in or self.revises_built_in


class Chunk(models.Model):
    """A few megabytes of a stored file, compressed."""

    digest = models.CharField(max_length=64)
    number = models.PositiveIntegerField()
    data = models.BinaryField()
    stored_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["digest", "number"], name="one_chunk_a_number")]

    def __str__(self) -> str:
        return f"Chunk {self.number} of {self.digest[:12]}"


class Role(models.TextChoices):
    TARGET = "target", _("Target and Spelling Bee")
    SCRABBLE = "scrabble", _("Scrabble and games like it")
    ANSWERS = "octordle_answers", _("Wordle and Octordle answers")
    GUESSES = "octordle_guesses", _("Wordle and Octordle guesses")
    WORDS = "words", _("Word finder")


class Default(models.Model):
    """The dictionary to use when a request names none: one user's choice, or the site's if no user."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    role = models.CharField(max_length=20, choices=Role)
    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="defaults")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "role"], name="one_default_a_user"),
            models.UniqueConstraint(fields=["role"], condition=models.Q(user=None), name="one_site_default"),
        ]

    def __str__(self) -> str:
        return f"{self.get_role_display()}: {self.dictionary}"


class OwnWord(models.Model):
    """A word on which one player's own game differs from our dictionaries."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="own_words")
    guest = models.ForeignKey(Guest, models.CASCADE, null=True, related_name="own_words")
    language = models.CharField(max_length=20)
    word = models.CharField(max_length=60)
    accepted = models.BooleanField(default=False, help_text="Otherwise their game refuses it.")

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(fields=["user", "language", "word"], name="one_refusal_a_word"),
            models.UniqueConstraint(fields=["guest", "language", "word"], name="one_guest_verdict_a_word"),
        ]

    def __str__(self) -> str:
        return self.word
