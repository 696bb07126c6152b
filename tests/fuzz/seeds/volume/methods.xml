<volume version="1" name="All" class="wizard" level="5" duplicates="no" seed="7" outputs="cards">
  <!-- <slot/> -->
  <level n="2">
    <slot method="class" value="bard" count="2" metamagic="silent, Reach Spell 2" chance="50%"/>
    <slot method='query' value='range is touch &amp; name contains "a"' metamagic="heighten"/>
    <slot method="spell" value="Spark" metamagic="empower merciful"/>
    <slot method="any" class="cleric"/>
    <slot method="empty"></slot>
  </level>
</volume>
