version: 1
table: [120, 60]
unit: cm
rounds: 6
control: none

tracks:
  pv: {label: {fr: PV, en: VP}}

facts:

score:

pieces:

map:
  objects:
