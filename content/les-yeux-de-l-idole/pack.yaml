order: 5
game: Confrontation 3
sources:
  - title: Cry Havoc, volume 7, Aides de jeu
    by: Rackham
    note:
      fr: Campagne « Les yeux de l'idole ». Notre exemplaire n'en nomme pas l'auteur et n'a plus ses plans.
      en: The campaign "Les yeux de l'idole". Our copy does not name its author and has lost its maps.
unit: cm
# The source gives no table size; this is the usual Confrontation table.
table: [120, 60]
pieces:
  - {kind: scenery, label: {fr: Décors ordinaires, en: Ordinary scenery}}
sides:
  raiders: {fr: Pillards, en: Raiders}
  guardians: {fr: Gardiens, en: Guardians}
tracks: {}
