<compendium version="5">
<item><name>Pot</name><type>G</type><text>It holds water.</text></item>
<spell><name>Kettle Call</name><level>1</level><school>EV</school><ritual>YES</ritual>
<time>1 action</time><range>30 feet</range><components>V, S, M (tea worth 5 gp, which the spell consumes)</components>
<duration>Concentration, up to 1 minute</duration><classes>School: Evocation, Wizard</classes>
<text>Steam deals 3d6 fire damage, halved by a successful Dexterity saving throw.
    At Higher Levels. It grows by 1d6 for each slot level above 1st.
    Source: Almanac p. 12</text></spell>
<spell><name>Kettle Call</name><classes>Bard</classes></spell>
<spell><name>Hiss</name><school>I</school><time>1 action</time><text>A hiss.</text></spell>
</compendium>
