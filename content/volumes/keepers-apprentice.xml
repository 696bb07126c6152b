<?xml version="1.0" encoding="UTF-8"?>
<!-- A caster that the players may borrow, with a deck to print. Change the seed for another day. -->
<volume version="1" name="The keeper's apprentice" class="wizard" level="5" stat="16"
        description="What an apprentice prepares for a night on the lamp gallery."
        duplicates="no" seed="7" outputs="page, cards">
  <level n="0">
    <slot method="spell" value="Pocket Lantern"/>
    <slot method="class" value="wizard" count="3"/>
  </level>
  <level n="1">
    <slot method="class" value="wizard" count="2"/>
    <slot method="empty"/>
  </level>
  <level n="2">
    <slot method="query" value="#elemental#"/>
    <slot method="class" value="wizard" metamagic="extend silent" chance="50" count="2"/>
  </level>
  <level n="3">
    <slot method="spell" value="Keeper's Beam"/>
    <slot method="any" metamagic="empower extend still" chance="100"/>
  </level>
</volume>
