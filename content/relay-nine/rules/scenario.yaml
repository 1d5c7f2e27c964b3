aids:
  nerve: from_pack

profiles:
  sergeant:
    name: {fr: Sergent, en: Sergeant}
    stats: {Coût/Cost: 25, MOU/Move: 6, Tir/Aim: 3+, Présence/Presence: 2}
    notes: {fr: "Gradé, vétéran.", en: "Officer, veteran."}
  rifleman:
    name: {fr: Fusilier, en: Rifleman}
    stats: {Coût/Cost: 15, MOU/Move: 6, Tir/Aim: 4+, Présence/Presence: 1}
  gunner:
    name: {fr: Mitrailleur, en: Gunner}
    stats: {Coût/Cost: 20, MOU/Move: 4, Tir/Aim: 3+, Présence/Presence: 2}
    notes: {fr: Vétéran., en: Veteran.}
  drone:
    name: Drone
    stats: {Coût/Cost: 10, MOU/Move: 9, Tir/Aim: 5+, Présence/Presence: 0}
    notes: {fr: Machine. Il survole les décors et ne porte rien., en: Machine. It flies over scenery and carries nothing.}
