VAR wrenGreeted = false
VAR naveLit = false
VAR greatLampLit = false
VAR wrenRemembers = false
VAR maudAtVesper = false
VAR stoneReturned = false
VAR wrenWalkedOn = false

=== into_the_fen
This is not the mist that you are used to. It has a current in it, and things go by: a tune, a birthday, somebody's way of laughing.
You say your name over, just to check. {lead()} keeps very close.

=== vesper_at_last
~ camera("lampside")
Vesper has nine hundred lanterns to keep off the mist, and all are lit from the Great Lamp. The Great Lamp is out.
~ camera("player")
~ walk("Wren", "player")
Wren: Good evening. You have come through the fen, so you may be feeling confused. There is soup.
+ [We met at the dam]
  Wren: Did we? I expect that you told me something. People do, and I'm afraid that it slides off.
+ [Are you all right?]
  Wren: Yes, thank you. All the time.
- Wren: I have left my jar in the temple. The brothers say that only I can decide about it, and that nothing is ever decided in the dark.
Wren: And Brother Compline won't light the Lamp. He is at the gym, if you wanted to ask him. I don't mind either way.
~ walk("Wren", "causeway")
~ wrenGreeted = true
~ quest("vesper", "lamp")

=== wren_waiting
Wren: I come and sit with it. It seems rude not to.
Wren: Are you waiting for somebody? You can wait with me, if you like. On the left, if it's all the same.

=== compline_beaten
Brother Compline: I had better tell you. Darkness is not a blessing. I have barked both shins, and I hate it.
Brother Compline: A fortnight ago I went up to trim the Lamp, and something had laid an egg in it. I thought, I'll move that tomorrow. And then it kicked.
Brother Compline: People have been lost in that fen for want of my light. I went up every night, and knew it, and tucked the scarf in.
Brother Compline: You have it. Quickly, while I am still ashamed.
~ fade("black")
~ go("vesper#lampside")
~ face("player", "east")
~ fade("in")
Under the scarf, it is as warm as a loaf.
~ giveEgg("Togepi")
~ sound("move-fire")
~ fade("white")
~ greatLampLit = true
~ fade("in")
~ music("home-town")
~ camera("causeway")
Light goes from hand to hand down the boardwalks, and out on to the water. The mist takes a step back.
~ camera("walk")
Far off along Lantern Walk, something squeaks, stops, and sets off again in a straight line.
~ camera("player")
~ quest("vesper", "jar")

=== wrens_jar
~ music("none")
~ walk("player", "aisle")
~ walk("player", "place")
~ face("player", "east")
~ face("Wren", "west")
Wren: Somebody has lit the Lamp. I can see it properly now. It doesn't look very nice, does it?
Wren: I have been happy here. I should like that understood. I wake up, and there is nothing the matter, and it goes on all day.
Wren: But the fox keeps doing a cross girl, who is looking for somebody. And there are four marks in this hand, that fit my nails.
Wren: I hoped that she would find them. But she can't, can she? She is in there. And if she isn't missing them, it may be that nobody is.
+ [I know how it ends]
  Wren: Please don't tell me. They ought to be missed, however it ends.
+ [It will hurt]
  Wren: Yes. I expect that is how I shall know them.
+ [You don't have to]
  Wren: No. Everybody has been very kind about that.
- ~ music("mist")
She tries the lid. The jar only turns round on its stool.
Wren: Oh. It takes two hands.
Wren: Well. There is nothing in this one.
~ sound("chime")
~ fade("white")
Long division. All of being twelve. Which stair creaks. A bell, and black water, and a small hand that is there, and then is not.
~ wrenRemembers = true
~ dress("Wren", "rival-2")
~ music("none")
~ fade("in")
~ wait(2)
The colour has come back into her. Slowly, a finger at a time, her left hand shuts.
Wren: There you are.
~ wait(1)
Wren: Oh, that's horrible. That is exactly where I left it. Did I offer you SOUP?
Wren: Go on, then. You are standing on one leg. What is it?
+ [Show her both keys]
- ~ walk("Wren", "player")
Wren: That one's mine. And that one is also mine, only somebody has been chewing it. I have TOLD you not to chew the...
~ emote("Wren", "alert")
~ wait(2)
~ music("sad")
+ [I didn't drown]
+ [Hello, Wren]
- The left hand will not open. She takes hold of yours with the other, the one with the scar.
Wren: You were across the table. I cried for you every night, and then I came down to breakfast, and you had finished the marmalade.
Wren: I let go of you, {player()}.
+ [I don't think you did]
  Wren: You were three. Don't be kind. We'll go there, and look.
+ [You've got me now]
  Wren: Yes. You may have it back in a year or so.
- ~ music("none")
~ sound("knock")
~ maudAtVesper = true
~ face("player", "south")
~ face("Wren", "south")
~ walk("Barrow", "north 2")
~ walk("Maud", "north 2")
Maud: Nineteen miles, of which eleven were the same mile. Somebody might have lit that lamp sooner.
~ walk("Maud", "east, north")
There is a trig stone in the barrow, with pencil marks up one side. It lived in the pantry, under a cloth. You have only ever stood with your back to it.
Maud: From the road east of Pippin. And this is the last page. I shall read it, and you will not interrupt.
~ music("sad")
Maud: "Thirteenth. Nobody has come for the child, and now nobody can. I have made an error. Went to the stone, to draw it all back."
Maud: "Stood the child against it, out of the wind. Three feet and one inch. It has taken hold of my right hand."
Maud: "I can write with the left, but I need the right to draw. I have only to ask for it back."
Maud: "Noon. Have not asked."
Maud: "Four o'clock."
Maud: That is the end of the entry. When it was dark, I went to see the mason.
+ [Why?]
+ [I had a mother]
  Maud: Yes. And a sister. I knew that at noon.
- Maud: I have always put it down to sparing two hundred and eleven people. I went over the figures on the way here, and they do not come out.
Maud: I wanted to keep you. I mean...
~ music("none")
~ wait(2)
Maud: No. That is what I mean.
~ music("sad")
~ face("Wren", "Maud")
Wren: You came and found me. You sat us at the same table.
Maud: It was as near as I could get to giving you back, without giving anything back.
Wren: You haven't said that you're sorry.
Maud: No. It would be asking for something. I shall put it all back first.
Wren: Good. Because I have only just got my temper out of a jar, and I am going to want it for years.
+ [Offer to push the barrow]
  Maud: No. Thank you. I wheeled it away by myself.
+ [Stay where you are]
  Maud: Quite right.
- Maud: Go by Lantern Walk and Thimble, and it will be in its socket when you get to Pippin. You will have to do the drawing. It does not come back unless one wants it to.
~ face("Maud", "player")
Maud: Five feet exactly, by the way. I have had to estimate. You went off the top some time ago.
~ fade("black")
~ stoneReturned = true
~ heal()
~ fade("in")
~ quest("vesper", "stone")
~ quest("lastwater", "begun")

=== wren_on_the_walk
~ music("rival")
~ walk("Wren", "player")
Wren: I'm not waiting for you. I am letting Maud get ahead, so that I needn't help her up the kerbs. I have helped her up four.
Wren: I found Zorua just here, you know. It was being a lost child. It had tried everything else on me, and that was the one that worked.
Wren: I have been thinking about what it means, my being the eldest. It's mainly that you carry the tripod.
~ walk("Wren", "onward")
~ face("Wren", "player")
Wren: Still there? Good. I shall be doing that quite often.
~ walk("Wren", "west 12")
~ wrenWalkedOn = true
