VAR rinkStairsOpen = false
VAR metMatron = false
VAR wrenLeftWard = false
VAR readRegister = false

=== cutter_beaten
Cutter Stig: Going up to Matron? She fights from behind a curtain of light. It's only ice, when all is said. Edge of the hand, and follow through.
~ give("TM Brick Break", 1)

=== winterbourne_at_last
~ camera("hospital")
~ sound("chime")
A handbell rings in the sanatorium. Out on the terrace, in the snow, everybody takes a deep breath and holds it.
~ camera("player")
{ stage("register") == "begun":
  ~ quest("register", "town")
}

=== matrons_round
~ emote("Matron Isolde", "alert")
~ walk("Matron Isolde", "player")
Matron Isolde: Boots. Thank you. Tongue. Hm. You are not ill, so you must be the Survey.
Matron Isolde: Then explain this. Upstairs is the Long Ward. Every day my nurses make two hundred and twelve beds in it, and not one of us can say who for.
+ [For Lastwater]
  Matron Isolde: Never heard of it. And yet I have just stood up straighter.
+ [Why not stop?]
  Matron Isolde: Because the order is in my writing, and I am never wrong.
- Matron Isolde: It will be in the register. I have not cared to look. A girl in grey went up to see it just now, with a jar, and I did not like her colour.
Matron Isolde: Have Nurse see to your Pokémon, and then go and tell her that visiting is over.
~ metMatron = true
~ quest("register", "ward")

=== matron_downstairs
Matron Isolde: The stairs are behind me. Walk, do not run.

=== wren_in_the_ward
~ music("rival")
~ camera("Wren")
Wren is tipping a jar over an open book, carefully, as one waters a plant.
~ emote("Wren", "alert")
~ walk("Wren", "player")
~ camera("player")
Wren: If you have brought grapes, I'm not stopping. Don't look at the jar like that. I only have one with meals.
Wren: It's marvellous stuff. I have lost long division, and all of being twelve. Everything but the dream.
Wren: Mr Sallow says that it won't take while it is written down somewhere. So I have come to be unwritten.
+ [Did you read it first?]
  Wren: I held it at arm's length, with my eyes shut. I'm getting a name for thoroughness.
+ [I can draw it back]
  Wren: I know you can. It's like being followed about by somebody with a dustpan.
- Wren: Give it ten minutes to soak in. I can probably find us something to do.
~ battle("Wren in the ward")
~ music("sad")
Wren: I knew which stair creaked, you know. Coming up. And I know that there's a stain over that bed, like a Psyduck.
~ camera("first bed")
Wren: Don't look. It's there.
~ camera("player")
Wren: Draw what you like, but wait until I am out of the building. You owe me that, for the shoes.
~ walk("Wren", "stairs")
~ sound("stairs")
~ wrenLeftWard = true
~ walk("Matron Isolde", "player")
Matron Isolde: She held the banister with her right hand. She keeps the left one shut. I have seen that before, and I want to know where.
Matron Isolde: The page that she has spoiled is for the three beds at the end. Look at each of them, and then write it in again. Neatly.
~ quest("register", "page")

=== matron_upstairs
Matron Isolde: Three beds, and then the book. A bed will tell you far more than a patient.

=== childs_bed
A child's bed. On it is a small right-hand glove, cut off with scissors. The palm is scorched through in a stripe, and full of hemp.

=== the_cot
{ readRegister:
  It is a good deal too short for you now. The bottle is hot.
- else:
  A cot, turned down, with a stone hot-water bottle. The label says No. 9, like the beds on either side. The sheets have their shop creases.
}

=== window_bed
The covers are thrown back. The slippers are still here, and the boots are not. The window has been forced from the inside.

=== the_register
{ readRegister:
  No. 9, three lines. Somebody has been up with a ruler, and underlined the second.
  -> END
}
ADMITTED FROM LASTWATER. The columns run down through eight houses, and then there are three wet, white lines.
-> elder

= elder
The first line is for the child's bed. What do you write?
+ [A girl, burned by a stove]
  The ink rolls off the page. Stoves are not made of hemp.
  -> elder
+ [A girl, burned by a rope]
+ [Look at the beds first]
  -> END
- ~ sound("chime")
"Wren, the elder. Right hand flayed by a bell rope. Left hand unhurt, but it took two nurses to open it. Nothing inside."
-> younger

= younger
The second line is for the cot.
+ [A child who got better]
  The ink rolls off the page. Nobody ever got better without creasing a sheet.
  -> younger
+ [A child who never came]
+ [Look at the beds first]
  -> END
- ~ sound("chime")
"The younger. Not brought in. Mother insists on a bed." The name is slower than the rest, and is still coming.
-> mother

= mother
The third line is for the bed by the window.
+ [A mother who ran away]
  The ink trembles, and rolls off. She had that cot warmed. Which way would she run?
  -> mother
+ [A mother who went back]
+ [Look at the beds first]
  -> END
- ~ music("none")
~ sound("chime")
~ fade("white")
~ fade("in")
~ music("sad")
"Ione. Half drowned. Told four times that nothing could be done. Left by the window before dawn, and went back in for the little one."
~ walk("Matron Isolde", "player")
Matron Isolde: I told her. It was I, all four times. She said, "Keep the bottle hot, we shan't be long."
Matron Isolde: Two children at No. 9. And three days later none of us knew what any of them were doing here, and we sent that girl out into the world with a bandage and a key.
~ music("none")
~ wait(1)
The name on the second line has dried. You have not written it, but you have seen it before, at the top of Maud's wages book.
~ emote("Matron Isolde", "alert")
Matron Isolde: {player()}.
+ [Present]
  Matron Isolde: You are ten years late. We kept the bed.
+ [I have to tell Wren]
  Matron Isolde: She is over the pass by now, and full of that stuff. Tell her today, and she will have lost it by tomorrow. Stop the jars.
- ~ music("sad")
She uncaps her pen, and puts a small tick in the margin. Then she stays bent over it for rather longer than a tick takes.
Matron Isolde: Nobody ever brought your mother in, living or otherwise. I do not write "dead" until I have seen it, and I have just been proved right once.
Matron Isolde: You have had a shock. I prescribe exercise. My gym is across the bourne.
~ heal()
~ walk("Matron Isolde", "stairs")
~ readRegister = true
~ quest("register", "gym")

=== rink_stairs
~ sound("unlock")
~ rinkStairsOpen = true
Rink Porter: You're over! I'll unlock the staff stairs, by the door. Yes, there were stairs.

=== isolde_beaten
Matron Isolde: One more thing for your notes. I have opened a good many hands, and one that has let go is slack. I never needed two nurses for that.
Matron Isolde: I draw no conclusion. Wear a vest.
~ setTime("morning")
~ quest("register", "badge")
-> free_stretch_badge

=== nurse_quill
{ mistGone:
  Nurse Quill: Matron has had us strip two hundred and eleven beds. She says to leave the one by the window, and to leave the window open.
  -> END
}
{ readRegister:
  Nurse Quill: I have filled that hot-water bottle every night for ten years, and felt such a fool. It was YOURS? Was it all right?
- else:
  Nurse Quill: There's a cot upstairs that gets a hot-water bottle every night. I tried leaving it once, and I couldn't sleep.
}

=== major
{ readRegister:
  Major Tibb: I gave up my bed that night, to a man with weed in his hair. It has just come back to me. I did one decent thing, and I missed it!
- else:
  Major Tibb: They wheel us out here for the air. I have been cured since the spring before last, but I am frozen to the blanket.
}

=== miss_lovat
{ readRegister:
  Miss Lovat: She did pass my window. In a nightdress and boots, going south. I have been treated for that woman for ten years.
- else:
  Miss Lovat: I am here for my nerves. I keep dreaming that a woman climbs down past my window, and says "Excuse me".
}
