VAR gantryLadderDown = false
VAR bellRung = false
VAR heardBell = false
VAR tollandInside = false
VAR parcelAtDoor = false
VAR clapperGiven = false
VAR maudSpokeOfBell = false

=== toll_keeper
{ heardBell:
  Toll Keeper: I heard that from here. Four people dropped their bags and ran up the mountain, and not one of them paid.
- else:
  Toll Keeper: A grey cart came through with something under a sheet, dripping. Every pothole, it hummed.
}
Toll Keeper: The toll is a penny, or a sit down and a chat. Nobody ever has a penny.
~ heal()
~ sound("heal")

=== cinderford_at_last
~ camera("tower")
~ sound("bell")
A new bell sounds from the tower. All over the square, people lift their heads, listen, and shake them.
~ camera("Tolland")
Tolland: OPEN THIS DOOR! That is MY foundry, or my name's not Tolland!
~ camera("player")
{ stage("bell") == "begun":
  ~ quest("bell", "town")
}

=== tolland_locked_out
Tolland: A SURVEYOR? Then survey this. Ten years ago, sixty people walked into this town in wet nightclothes, and none could say where from.
Tolland: All that they had was a note, stuck in their heads. I've cast four hundred bells, trying to find it for them.
Tolland: Now an old one has come down the river, and Clean Slate has hired my furnace to melt it. UNHEARD! It hasn't even a clapper.
{ has("Clapper"):
  ~ emote("me", "alert")
  Tolland: But YOU have. Tell them that it's a delivery of bronze. I'll be right behind you, being quiet.
  ~ quest("bell", "foundry")
- else:
  Tolland: One of the sixty had a clapper under his arm. Abel, the sexton. He went on north, up Ember Steps, and I have only this minute thought of him.
  ~ quest("bell", "clapper")
}

=== sexton
{
  - heardBell:
    Sexton Abel: I heard her. I got as far as the gate with my boots in my hand, and then I thought, no. We're out. We got out.
    Sexton Abel: I may try sleeping on the floor.
    -> END
  - clapperGiven:
    Sexton Abel: The foundry at Cinderford will know what it fits. It's a stiff pull, mind. I don't know how I know that.
    -> END
}
Sexton Abel: Is it still rising? No. No, it never is. I only like to be high up.
Sexton Abel: I found this in the mud one morning, miles from anywhere. It was my job to ring something, you see. And I slept through.
Sexton Abel: Somebody rang it, or I'd not be here. I have had ten years to wonder who, and I can't even think what for.
+ [May I borrow it?]
+ [It wasn't your fault]
  Sexton Abel: That's kind. What wasn't?
- Sexton Abel: Take it down to the foundry at Cinderford. It has been a poor sort of pillow.
~ give("Clapper", 1)
~ clapperGiven = true
~ quest("bell", "foundry")

=== the_bell
~ music("rival")
~ walk("player", "floor")
~ face("Wren", "player")
Wren: Oh, it's... don't tell me. {player()}. Sorry. I'm on two jars a day, and it takes the edges off people.
Wren: It hasn't touched the dream. But I saw this on the cart, and was sick in a hedge. So I asked if I could watch it melt.
Wren: You've brought the clapper. Of course you have. Here, get your breath back. I want to stop you fairly.
~ heal()
~ battle("Wren at the foundry")
~ music("none")
~ tollandInside = true
~ walk("Tolland", "player")
~ face("player", "Tolland")
Tolland: No bell goes in my furnace unheard. Hang it, surveyor.
~ take("Clapper", 1)
~ walk("player", "rope")
~ face("player", "north")
The clapper drops into place as if it had only been out for a walk. You tuck the field book under one arm, and take the rope.
+ [Pull]
- Nothing. It is like pulling on a tree.
Wren: Not like that. It sticks at the top, you can't do it with one hand. You have to let go of what you're holding, and...
~ sound("bell")
~ shake(1)
~ fade("white")
~ tollandInside = false
~ bellRung = true
~ go("cinderford#yard")
~ fade("in")
~ camera("tower")
~ sound("bell")
It is a flat, plain, dented sort of note. Half of Cinderford walks on without noticing.
~ walk("Passing lady", "corner")
~ walk("Passing boy", "lane")
~ face("Yeast seller", "east")
~ face("Old woman", "east")
~ face("Baker Nye", "east")
~ emote("Baker Nye", "alert")
~ face("Mrs Teal", "east")
~ emote("Mrs Teal", "alert")
~ face("Old Garrick", "east")
~ emote("Old Garrick", "alert")
~ wait(1)
The rest turn round.
~ music("sad")
Baker Nye: Get the children. Leave the... Why did I say that? Mine are grown.
~ camera("player")
~ walk("Mrs Teal", "Wren")
~ face("Wren", "Mrs Teal")
~ face("player", "Wren")
Mrs Teal: It's you. You drag the second stroke. You were in a nightdress, and so small that it lifted you off the floor.
Mrs Teal: Forty minutes. I got three down the stairs and up the hill to that sound. I never thanked you.
Wren: You're welcome.
~ face("Wren", "player")
Wren: I always thought that my hand slipped. That was the good version, it turns out.
Wren: It takes two hands, {player()}. I must have needed it back.
+ [You saved all these people]
  Wren: Yes. It's a very good price. Miss Tace would be thrilled.
+ [You don't know that]
  Wren: You tried the rope.
- Wren: Mr Sallow has a dose that he has never dared give anybody. I said that I'd think about it. Wasn't that sensible of me?
~ camera("Launch")
~ walk("Wren", "quay")
~ face("Wren", "south")
The grey launch has kept its engine running.
~ camera("player")
~ face("Tolland in the yard", "player")
Tolland: Four hundred bells, and I never once asked who was on the rope. I shall be in my gym. I want to hit something.
~ fade("black")
~ heardBell = true
~ setTime("morning")
~ fade("in")
~ quest("bell", "gym")

=== mrs_teal
{ heardBell:
  Mrs Teal: I said the wrong thing, didn't I? Ten years I had it ready, without knowing, and it was the wrong thing.
- else:
  Mrs Teal: I keep a bag packed by the door, and three small coats. My youngest is nineteen.
}

=== baker_nye
{ heardBell:
  Baker Nye: I still can't get the name of the place. But the man who sells me my yeast lived next door, and he has got my ladder.
- else:
  Baker Nye: It goes "dunnn". No, flatter. Tolland says there's no such note, and then he goes and has another try.
}

=== old_garrick
{ heardBell:
  Old Garrick: I looked back, from the hill. She began late, that child. A good minute after the water came, as if she was arguing with somebody.
- else:
  Old Garrick: I don't care for bells. I only moved here in case.
}

=== doctor_quarles
{ mistGone:
  Doctor Quarles: Ten past two, and not a boot stirred. Sixty cures in one night! I had just taken them all off cheese, so I am publishing.
  -> END
}
{ heardBell:
  Doctor Quarles: Sixty cases of waking at ten past two, and I put it down to cheese. I shall have to write to a journal, and retract.
- else:
  Doctor Quarles: I have sixty patients who wake every night at ten past two, and put on their boots. I put it down to cheese.
}

=== gantry_ladder
~ sound("unlock")
~ gantryLadderDown = true
Mould Boy: That's a full peal! I've let the gantry ladder down by the door. It saves on bronze.

=== tolland_beaten
Tolland: That bell stays with me until there's a tower to hang it in. You draw the tower. I'll bring a ladder.
Tolland: And I'll say this softly. I have heard a lot of alarms rung, and that wasn't one. Drag the second stroke like that, and you are calling somebody home.
Tolland: I DON'T KNOW WHAT IT MEANS. The ferry's running again, if you want Brinemouth.
~ quest("bell", "rung")
{ not hasBadge("Rime Badge"): Tolland: There's another badge at Winterbourne. Up Ember Steps and past the tarn. TAKE A COAT. }
-> free_stretch_badge

// Gyms 5 and 6 both end here. Whichever side is taken second has stronger trainers.
=== free_stretch_badge
{ badges() >= 6: -> sixth_badge }
~ raiseTrainers(4)

=== sixth_badge
~ raiseTrainers(0)
~ sound("knock")
~ parcelAtDoor = true
~ camera("Delibird")
A Delibird has got something long as far as the gym's doorstep, and would like a signature.
~ camera("player")
~ parcelAtDoor = false
~ give("Surfboard", 1)
A luggage label is tied to the fin, in handwriting that you would know anywhere.
Maud: "Six badges, I hear. Item, one board, Survey property. It will take you over any water that is not on fire."
Maud: "Sallow has taken Wren to the dam at Weirhead. Go south from Cinderford, over Glass Sands, and across the Sound. Eleven miles."
Maud: "I never let you learn to swim. I had a reason, and it was not a good one. Stay on top."
~ quest("dam", "begun")

=== cinderford_ferry
{ not done("bell"):
  Ferryman: No sailings. Clean Slate has the charter until Tolland tears it up, and he only does paperwork after a good battle.
  -> END
}
Ferryman: Brinemouth, the long way round. No charge to the Survey.
+ [Sail to Brinemouth]
  ~ fade("black")
  ~ sound("splash")
  ~ go("brinemouth#pier")
  ~ fade("in")
+ [Stay ashore]

=== brinemouth_ferry
Ferryman: Cinderford, for bells, baths and a cough.
+ [Sail to Cinderford]
  ~ fade("black")
  ~ sound("splash")
  ~ go("cinderford#pier")
  ~ fade("in")
+ [Stay ashore]
