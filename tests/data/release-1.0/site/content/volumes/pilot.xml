<volume version="1" name="A pilot" class="wizard" level="5" seed="7" outputs="page, cards">
  <level n="1">
    <slot method="class" value="wizard" count="2"/>
  </level>
  <level n="3">
    <slot method="query" value="#wet#"/>
    <slot method="any" metamagic="extend still" chance="100"/>
  </level>
</volume>
