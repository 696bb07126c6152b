<?xml version="1.0" encoding="UTF-8"?>
<!-- A villain. Only a build with secrets shows her, and only she may draw the secret spells. -->
<volume version="1" name="Mother Brack" class="witch" level="17"
        description="The eldest salt-witch, on the night that she means to put out every light."
        duplicates="no" seed="9" secret="yes">
  <level n="1">
    <slot method="query" value='tag is "salt-witches"' count="2"/>
    <slot method="class" value="witch"/>
  </level>
  <level n="3">
    <slot method="spell" value="Three Knots"/>
    <slot method="class" value="witch" metamagic="extend reach_1 reach_2" chance="50" count="3"/>
  </level>
  <level n="5">
    <slot method="spell" value="Brine Lash" metamagic="quicken"/>
    <slot method="class" value="witch" metamagic="empower persistent silent" chance="50" count="3"/>
  </level>
  <level n="7">
    <slot method="query" value="school is necromancy | school is enchantment" count="2"
          metamagic="heighten persistent piercing" chance="75"/>
    <slot method="empty"/>
  </level>
  <level n="9">
    <slot method="spell" value="The Ninth Tide"/>
  </level>
</volume>
