name: Kettle Call
type: spell
system:
  level: '1'
  school: evo
  properties: [vocal, somatic, material, ritual, concentration]
  materials: {value: "tea worth 5 gp, which the spell consumes"}
  activation: {type: action, value: 1}
  range: {value: '30', units: ft}
  duration: {value: '1', units: minute}
  description:
    value: >-
      <p>@UUID[Item.x]{Steam} deals [[/damage 3d6 type=fire]] damage, halved by a successful
      [[/save ability=dex format=long]].</p><p><strong>Higher Levels.</strong> It grows by [[/r 1d6]]
      for each slot level above [[lookup @item.level]]st.</p>
