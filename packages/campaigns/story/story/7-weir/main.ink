VAR bulbsLit = 0
VAR damLiftFreed = false
VAR readSallowsWall = false
VAR wrenBlank = false
VAR wrenBeatenInGrey = false
VAR taceLeftDam = false
VAR sallowRowed = false
VAR sluicesOpen = false

=== sandman_cole
{ badges() >= 6:
  Sandman Cole: That's six. Glass Sands, straight on. Walk round anything shiny, and don't drink anything that backs away.
- else:
  Sandman Cole: South is Glass Sands. It's six badges to go in, and I have not heard the figure for coming out.
}

=== sound_pilot
{
- mistGone:
  Pilot Oona: I can see both sides at once. Forty years I've been telling people that it was tricky.
- sluicesOpen:
  Pilot Oona: It's coming down the channel like smoke. I have tied a knot in my hair for every rock, and I'm running out of hair.
- else:
  Pilot Oona: I took the grey launch through. There was a girl in the bows, saying things over to herself. Birthdays, mostly, and what people take in their tea.
  Pilot Oona: I asked if she was learning them. She said no, she was saying goodbye.
}
Pilot Oona: Come in out of the wet, the lot of you.
~ heal()
~ sound("heal")

=== weirhead_at_last
~ camera("dam")
The dam goes up until it is weather. Along the top of it lies a line of white, like milk that is thinking of boiling.
At the foot of it is one door. It is electric, and has a slot in the shape of a badge.
~ camera("gym")
~ sound("thunder")
From the only lit window in Weirhead comes one chord, and then some language.
~ camera("player")
{ not hasBadge("Fuse Badge"):
  ~ quest("dam", "gym")
}

=== engineer_watt
{
  - mistGone:
    Engineer Watt: Plain water. And it turns out that I have made thirty-one brass pins. Would you like one? Nor would anybody.
  - sluicesOpen:
    Engineer Watt: No pin, no wheel. I could make another in a day, if I could keep hold of what it was for. I have started it four times.
  - hasBadge("Fuse Badge"):
    Engineer Watt: Badge in the socket, and stand back. If you see my sandwiches, they are nine days old, and I still want them.
  - else:
    Engineer Watt: Clean Slate stopped the turbines, and then shut the electric door. I'll say this, it's tidy.
    Engineer Watt: It would open for a Fuse Badge. Dyna has the last spark in town, up at the gym, and she doesn't lend.
}

=== mrs_ohm
{
- mistGone:
  Mrs Ohm: We knew them, you know. They came over for the dances. We have been running the kettle off their bedrooms.
- sluicesOpen:
  Mrs Ohm: I have sewn my name in everything, and my husband's name in him. Let it come.
- else:
  Mrs Ohm: There were two dams, you know. The top one burst, and ours caught the lot. We were so proud. We never asked what had been in between.
}

=== small_phil
{ sluicesOpen:
  Phil: That grey lady said that I was a nice little boy. Last week she said that I had a face like a dropped pie. I liked her last week.
- else:
  Phil: Since the lights went off there are all these dots in the sky. Dad says that somebody will be round to see to them.
}

=== fen_reeve
{
- wrenRemembers:
  Reeve Dunnock: I hear that she has been rude to a monk. We have had the flag up.
- done("dam"):
  Reeve Dunnock: Sedge Fen, and Vesper beyond it. She went by with her jar, and wished the gatepost good day.
- else:
  Reeve Dunnock: The fen road is shut while there's nobody minding the dam. It is all downhill from here, and I mean that as a plumber would.
}

=== tace_on_the_quay
{ mistGone:
  Miss Tace: It has all come back, in my own hand. Four thousand and seven refunds, and the land. Dyna has lent me a desk, and sits on it.
  Miss Tace: I was happy for six days, you know. I cannot find a column for that.
- else:
  She is sitting by the water with a ledger on her knee. The mist has been at it, as it was at Maud's wages book. Every page is white.
  Miss Tace: Is this yours? It is beautifully ruled. I have a feeling that I was going to own something, but it's so nice just sitting.
}

=== dyna_beaten
Dyna: Careful, it's live. That will open the dam. Now, backstage talk.
Dyna: I was Sallow's apprentice. He checked every sum three times. The night that the top dam went, he was here, at a dinner in his honour. He ran the whole nine miles.
Dyna: I'd lost that until he walked in last week, and I still can't think where he ran to. But he took a girl up there who called my solo "brave".
Dyna: Nobody that rude should be let go to waste. Fetch her down.
~ setTime("morning")
~ quest("dam", "climb")

=== dam_greaser
{ sluicesOpen:
  Greaser Hob: Thirty years I've greased that wheel, so that a child could turn it. I might have thought who else could.
- else:
  Greaser Hob: Two waters, dyed red and yellow so that we know whose leak it is. Both start upstairs, in the gallery.
  Greaser Hob: A wheel lets one down to this floor. A pump sends it from here to the crest.
  Greaser Hob: You'll want both up top, to get along there. But use each one where it is before you move it. That's plumbing, and most other things.
}

=== sallows_wall
The newest sheet. "No. 9. Ione. Wren." On all the older ones, the name after that has a small black cross.
Here there is no cross. There is a hole in the paper, where a pen has been rested for a long time.
~ readSallowsWall = true

=== sallows_desk
A certificate. "I have examined the upper dam, and find it sound." Pinned behind it are ten years of the same sum, worked again every night.
It comes out right every time. There was nothing wrong with the sum.

=== dam_lift_freed
~ sound("unlock")
~ damLiftFreed = true
You shut the lift gate in passing. Far below, a bell pings.

=== crest_tea_lady
{ sluicesOpen:
  Tea Lady: Nobody has paid me off, so I'm stopping. There is always somebody wants tea after a thing like that.
- else:
  Tea Lady: She used to send it back and call it pond. Today she said, "Thank you, that's lovely." I had to go and stand behind the urn.
}
~ heal()
~ sound("heal")

=== the_crest
~ music("none")
~ walk("player", "middle")
~ face("player", "Wren")
{ wrenBeatenInGrey: -> tace_collects }
~ face("Wren", "player")
Wren is looking at the view, with a large jar in her arms. She has had a good night's sleep. You have never seen her after one, and it makes her look like anybody.
Wren: Hello. I don't think that we have met. I am told that I'm Wren.
~ wrenBlank = true
+ [It was my hand. I'm alive.]
  Wren: Oh, I am glad. Had there been some doubt?
+ [We have the same mother]
  Wren: What a coincidence. Is she well?
+ [I was going to draw you taller]
  Wren: That's kind, but I think that this height is fine.
- ~ music("sad")
She waits, pleasantly, in case there is more. Her left hand is lying open on the lid of the jar.
~ face("Sallow", "player")
Sallow: Her whole life, in one breath. It is all in there, and she does not mind it any more than luggage. She asked me three times.
+ [You knew who I was]
  Sallow: Since Brinemouth. If she had asked me, I would have told her. I took care to be out of the room.
+ { readSallowsWall } [You left off the cross]
  Sallow: Yes. I have taken something from four thousand people, on account of one dead child. And you keep walking about.
- Sallow: I had to know that it could work. I took the same dose myself, an hour afterwards.
Sallow: Abel. Garrick. Nye. Teal, and three Teals. I looked Uxie in the eye that night, and it seems that there is no dose.
Miss Tace: Wren, dear. That person is trespassing.
Wren: Oh, what a shame. I have these Pokémon. They keep looking at me, but they seem to know what to do.
~ battle("Wren in grey")
~ wrenBeatenInGrey = true
Her Zoroark picks itself up, and turns into Wren as she was, scowling. It holds that for as long as it can.
Wren: What a cross girl. I hope that she finds whoever it is.
Wren: Yours are hurt too. I have some things in my pockets. They are labelled "for the idiot". Might that be you?
~ heal()
~ sound("heal")
-> tace_collects

= tace_collects
~ music("villain")
~ walk("Wren", "rail")
~ face("Wren", "south")
~ walk("Miss Tace", "handle")
~ face("Miss Tace", "player")
~ face("Sallow", "Miss Tace")
Sallow: We are finished, Miss Tace. Pay the staff, and send the jars back to their owners.
Miss Tace: I had you down to say that in March. You signed the company over on the ferry, Mr Sallow. You remember everything, but you do not read it.
Miss Tace: Jars are retail. There are nine miles of mist behind this wall, and whatever nobody remembers owning goes to whoever has kept a list.
Miss Tace: I lacked only two full tanks, to lift the gates. I am obliged to the Survey.
+ [Step away from that wheel]
+ [You'll forget, too]
  Miss Tace: I have it all written down. I have never been anything that was not written down.
- ~ battle("Tace on the dam")
~ music("none")
Miss Tace: Eleven minutes. The gates take ten. I pulled the pin before we began.
~ camera("wheel")
~ sound("rumble")
~ shake(2)
Something small and brass goes over the rail, twinkling. Under your feet, the dam clears its throat.
~ camera("player")
Miss Tace: I shall be at the land office. It will be wherever I say.
~ walk("Miss Tace", "gate")
~ taceLeftDam = true
~ music("mist")
~ face("Sallow", "player")
~ face("player", "Sallow")
Sallow: It will reach Vesper in two days, and Nether Plumb in five. That is both of my dams.
Sallow: It cannot be shut off here. It comes from Lastwater, from one creature, and I have never asked it to its face. I am going to.
Sallow: The brothers at Vesper keep lamps against the mist. Send her there. Nobody else can open that jar, and you must not ask her to.
~ walk("Sallow", "jetty")
~ fade("white")
~ sallowRowed = true
~ sound("splash")
You can hear the oars for some time, and a voice keeping stroke with them, one name to each.
~ sluicesOpen = true
~ go("weirhead#square")
~ fade("in")
~ face("player", "north")
~ camera("dam")
~ sound("wind")
Both spillways are running white, without a sound.
~ camera("player")
~ face("player", "Dyna")
Dyna: The turbines are going round on it. We've got every light in town, and in a week we won't know what they're for.
Dyna: You. Rude girl. What did you think of my solo?
Wren: I'm sure that it was lovely.
Dyna: Oh, no. Right. Vesper is south, through Sedge Fen. Ask for Brother Compline, and don't put that jar down.
~ face("player", "Wren")
Wren: Goodbye. It was nice to meet you. You look like somebody when you are sad.
~ emote("Wren", "question")
Wren: I don't know why I said that.
~ walk("Wren", "lane")
~ fade("black")
~ heal()
~ quest("dam", "open")
~ quest("vesper", "begun")
~ setTime("morning")
~ fade("in")
-> END
