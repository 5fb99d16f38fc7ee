from django import template

from game.views.addresses import reachable_address

register = template.Library()
register.simple_tag(reachable_address)
