from allauth.account.signals import user_signed_up
from django.contrib.auth.signals import user_logged_in

from puzzlesite.accounts import emails, guests, languages

user_logged_in.connect(guests.adopt)
user_signed_up.connect(emails.send_link_and_say_so)
user_signed_up.connect(languages.adopt)
