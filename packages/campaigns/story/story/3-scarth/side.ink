VAR lettersDelivered = 0
VAR firstFossil = ""
VAR plinthodonUp = false
VAR secondFossilBuilt = false

=== postman_reg
{
  - done("letters"):
    Reg: An empty bag. I keep putting my hand in it, like a tooth.
  - lettersDelivered == 3:
    -> last
  - stage("letters") == "asked":
    -> read
  - else:
    Reg: It's you! Reg, from Chain Lane. Thirty-six of my forty were for Thimble. These four have lost the name as well.
    Reg: I may not open the post. But if it fell open near a surveyor, and the surveyor went round Scarth asking...
    ~ quest("letters", "asked")
    -> read
}
-> END

= read
Reg: This is the one on top. Oops.
{ letter_in_hand() }
-> END

= last
Reg: That leaves the old one. It was in the bag when I got the bag. Oops.
~ music("sad")
"Dear Ione. The boots are for the little one's birthday, so let them be big. Tell your eldest that bell ropes are not for swinging on."
"And do get that child to stop chewing the latchkey. I shall be over in the autumn, with apples."
You take out your key. You had always supposed that those dents were part of the pattern.
+ [I think I can deliver this]
  Reg: When?
  Reg: No, never mind. It has been ten years. "Eventually" counts as first class.
+ [I don't know any Ione]
  Reg: No. But you have gone a very funny colour, and that's the nearest thing to an address I have had.
- ~ give("Last Letter", 1)
Reg: And have my lunch. I've been eating it since spring, and it never seems to get any smaller.
~ give("Leftovers", 1)
~ quest("letters", "kept")
-> END

=== function letter_in_hand
{ lettersDelivered:
  - 0: ~ return "It says, \"Madam, our soap is guaranteed. The guarantee does not cover living downwind.\""
  - 1: ~ return "It says, \"Dear Dad. I am writing this large, so that you can hear it.\""
  - else: ~ return "It says, \"Twice a day you let me down, and twice a day you raise me up again. Marry me.\""
}

=== function carrying_post
~ return stage("letters") == "asked" && lettersDelivered < 3

=== letter_delivered
~ lettersDelivered++
~ sound("chime")
{ lettersDelivered < 3:
  The next letter falls open.
  { letter_in_hand() }
- else:
  ~ quest("letters", "last")
}

=== mrs_cobb
{ sawMaudsOrder:
  Mrs Cobb: The crusher has stopped, and my sheets have come out white. I don't like it. They look cold.
- else:
  Mrs Cobb: I peg them out white, and I fetch them in grey. By Friday you can stand them against the wall.
}
{ not carrying_post(): -> END }
+ [Is this letter yours?]
+ [Good day] -> END
- { lettersDelivered != 0: Mrs Cobb: I have had mine, thank you, and I am still cross about it. -> END }
Mrs Cobb: "Downwind"! It's a quarry! It has no upwind! Wait there while I think of a reply. No, go on, it will take days.
-> letter_delivered

=== old_sprag
{ sawMaudsOrder:
  Old Sprag: THEY TELL ME IT'S GONE QUIET. IS IT NICE?
- else:
  Old Sprag: FIFTY YEARS A SHOT-FIRER, AND NEVER A SCRATCH. WHAT THUMPING?
}
{ not carrying_post(): -> END }
+ [Is this letter yours?]
+ [Good day] -> END
- { lettersDelivered != 1: Old Sprag: NO, BUT IT'S KIND OF YOU TO OFFER. I'VE JUST EATEN. -> END }
Old Sprag: IT'S OUR NELL! SHE'S HAD A BABY! THERE'S NO NEED TO SHOUT, GIRL.
-> letter_delivered

=== winder_bet
{ lettersDelivered == 3:
  Winder Bet: I have stopped the cage halfway. He can come up when I've decided on a hat.
- else:
  Winder Bet: I work the cage. Same men down, same men up. One of them has been giving me a wounded look for six years, and I can't think why.
}
{ not carrying_post(): -> END }
+ [Is this letter yours?]
+ [Good day] -> END
- { lettersDelivered != 2: Winder Bet: Not that one. Nobody writes to me. Is there anything else in the bag? No reason. -> END }
~ emote("me", "heart")
Winder Bet: What's the postmark? SIX YEARS? Oh, Ivo. And all I have said to him since is "Mind the gate."
-> letter_delivered

=== dr_plinth
{
  - secondFossilBuilt:
    Dr Plinth: Two retractions in one year. I have never been so widely cited.
  - done("assembly"):
    -> second
  - has("Skull Fossil") || has("Armor Fossil"):
    -> build
  - else:
    Dr Plinth: Thirty years ago I described the Plinthodon, from a body. It wanted only a head, and I showed exactly where one would go.
    Dr Plinth: Dig me one out of the quarry. My machine will do the rest, and certain people in Meridian will be very sorry.
    ~ quest("assembly", "asked")
}
-> END

= build
Dr Plinth: A head! Lay it on the slab. My hands are shaking.
+ { has("Skull Fossil") } [The Skull Fossil]
  ~ take("Skull Fossil", 1)
  ~ firstFossil = "Cranidos"
+ { has("Armor Fossil") } [The Armor Fossil]
  ~ take("Armor Fossil", 1)
  ~ firstFossil = "Shieldon"
+ [Not yet] -> END
- Dr Plinth: It goes on the thin end, as in Plate IV. Ignore that socket at the front. It is a coincidence.
+ [Put it on the tail]
  ~ plinthodon_rises()
  ~ shake(0.3)
  The animal stands up, and walks backwards into a pillar. It sighs, shakes itself until everything rattles into place, and looks at Dr Plinth.
  Dr Plinth: It has put itself together wrong.
+ [Put it on the neck]
  ~ plinthodon_rises()
  The animal stands up, sees where it is going, and goes there.
  Dr Plinth: It is walking backwards. With tremendous confidence.
- ~ walk("Plinthodon", "Dr Plinth")
~ face("Dr Plinth", "Plinthodon")
~ emote("Plinthodon", "heart")
It leans its head against his knee.
Dr Plinth: Oh. That is the end that likes you, isn't it? Thirty years I have been addressing the other one.
Dr Plinth: Take it away, I have a letter to write. If you find the other head, bring it when you have four badges. I shall have finished grovelling by then.
~ plinthodonUp = false
{ firstFossil == "Cranidos":
  ~ givePokemon("Cranidos 22")
- else:
  ~ givePokemon("Shieldon 22")
}
~ quest("assembly", "built")
-> END

= second
{ badges() < 4 || not (has("Skull Fossil") || has("Armor Fossil")):
  Dr Plinth: I have got as far as "Sirs, it has been suggested by an animal". Four badges and the other head, and we'll try again.
  -> END
}
Dr Plinth: The other head! Now, this one I am certain goes in the middle. No? No. You do it.
~ machine_runs()
{ take("Skull Fossil", 1):
  ~ givePokemon("Cranidos 28")
- else:
  ~ take("Armor Fossil", 1)
  ~ givePokemon("Shieldon 28")
}
~ secondFossilBuilt = true
-> END

=== function plinthodon_rises
~ sound("thunder")
~ fade("white")
~ plinthodonUp = true
~ dress("Plinthodon", firstFossil)
~ fade("in")
~ walk("Plinthodon", "south 2")

=== function machine_runs
~ sound("thunder")
~ fade("white")
~ fade("in")
