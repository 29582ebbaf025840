// How far this round has got: 4 once West is beaten, and 5 once the chair has been dealt with.
VAR cardinalsBeaten = 0
VAR wrenAtTheChair = false
VAR roundWon = false

=== the_round_resets
~ cardinalsBeaten = 0

=== league_steward
{
  - done("league"):
    Steward: The champion is in, and takes all comers. So do the Cardinals, who have been practising. I should add ten levels to whatever you remember.
  - roundWon:
    Steward: The champion is at home, in Lastwater. I have been saying "not at home" for ten years, and it turns out to have been the one place she was.
  - else:
    Steward: Four courts, in one round. Lose, or ring the bell to retire, and you begin again at North.
    Steward: The winner is then shown a chair. We have always done it. People are generally very nice about it.
}

=== retiring_bell
RING TO RETIRE. The round will begin again from North.
+ [Play on]
+ [Ring it]
  ~ sound("bell")
  ~ fade("black")
  ~ go("datum-hall")
  ~ fade("in")

// Once the champion is back, each of the five fields a stronger team.
=== function face_cardinal(who)
{ done("league"):
  ~ battle(who + " again")
- else:
  ~ battle(who)
}

=== cardinal_north
{ cardinalsBeaten >= 1: North: Proceed. I shall remain here. It is what I am for. -> END }
{ done("league"):
  North: She has inspected my helmet, and says that she can do the other side to match. Defend yourself.
- else:
  North: I am North. The others are defined by where I am not.
  North: I shall put up a wall, and then another. Behind them I shall get ready. You may use the time as you think best.
}
~ face_cardinal("North")
~ cardinalsBeaten = 1
~ sound("unlock")
{ done("league"): -> END }
North: That has happened once before. See this dent? Left-handed, from below, by somebody who then told me that I should wear a scarf.
North: I do not know who. But I have never had it knocked out, and I am wearing the scarf.

=== cardinal_east
{ cardinalsBeaten >= 2: East: Still here? I've had two breakfasts since you won. -> END }
{ done("league"):
  East: She finished the crossword in four minutes, and says that I had six Across wrong. Ten years I've looked at that! Come on, come on.
- else:
  East: You're late, it has been dawn for hours. I'm East. Wind behind me, hit you, gone, somebody else, hit you, gone. Ready? Too slow.
}
~ face_cardinal("East")
~ cardinalsBeaten = 2
~ sound("unlock")
{ done("league"): -> END }
East: Oh, well done, next! No, wait. The crossword. I do the Acrosses, and leave it on that table, and somebody does the Downs.
East: She was always dashing off by four. Had to get down the hill for somebody's tea. She? Did I say she?

=== cardinal_south
{ cardinalsBeaten >= 3: South: Go. -> END }
{ done("league"):
  South: Sand. More.
- else:
  South: South.
  South: Sand.
}
~ face_cardinal("South")
~ cardinalsBeaten = 3
~ sound("unlock")
{ done("league"): -> END }
South: Hm.
~ wait(1)
South: Somebody brought a baby to work. I was given it to hold. It was sick in my mask, and it bit my keys, and I have never been so happy.
~ emote("me", "question")
South: Same eyebrows.

=== cardinal_west
{ cardinalsBeaten >= 4: West: Up you go. I shall watch the end of this sunset. I have high hopes of it. -> END }
{ done("league"):
  West: She sits on her end of the bench, and tells me that it is getting late. Bliss. Shall we dance?
- else:
  West: Come in, come in. I am West, where things finish. My dragons are old, and like to dance a little before they do anything dreadful.
  West: It is polite to let them. I would not.
}
~ face_cardinal("West")
~ cardinalsBeaten = 4
~ sound("unlock")
{ done("league"): -> END }
West: There. Now I am to say, "The champion awaits," and we both feel foolish.
West: But somebody used to sit on that bench with her boots off, counting stitches. One for the something, two for the something else. I asked how it ended. She said that that was the little one's bit.

=== the_chair
~ recall()
{ done("league"): -> defence }
~ walk("player", "before")
~ face("player", "north")
{ roundWon:
  ~ cardinalsBeaten = 5
  The chair can wait. She is at No. 9.
  -> END
}
~ camera("chair")
The champion's chair has a cardigan over the back. The cushion has kept somebody's shape.
~ wrenAtTheChair = true
~ sound("stairs")
~ walk("Wren", "beside")
~ face("Wren", "north")
Wren: No portrait. Not so much as a stamp. All that way, for knitwear.
Wren: It smells of peppermint and wet dog. Oh. Oh, get your book out. Quick, while I've got it.
Look at what is left round the edges, Maud says. A left hand. All the Downs. Your own eyebrows.
-> who

= who
The face comes easily. It only wants a name underneath. What do you write?
* [The champion of Aldermark]
  The ink stands on the page, and will not sink in. It is true, but it was only her job.
  -> who
* [Ione, of No. 9]
  The ink trembles. That is how Matron has her, and the postman. It is not what you called her.
  -> who
+ [Mum]
- ~ music("none")
~ sound("chime")
~ fade("white")
~ fade("in")
~ wait(1)
Nothing happens to the chair. But through the window, a long way down, in Lastwater, one more chimney has begun to smoke.
~ face("Wren", "player")
~ face("player", "Wren")
Wren: You've got her nose wrong.
Wren: No, you haven't. Have you got your key?
~ fade("black")
~ camera("player")
~ wrenAtTheChair = false
~ cardinalsBeaten = 5
~ roundWon = true
~ heal()
~ go("lastwater#landing")
~ setTime("evening")
~ setRespawn()
~ fade("in")
It is eighty thousand links down to Lastwater, and you run them all.
~ camera("no-9")
~ wait(1.5)
~ camera("player")
~ quest("league", "home")
-> END

= defence
~ walk("player", "before")
~ face("Ione", "player")
Ione: At work I am the champion, and you are a challenger, and your collar is tucked in. There. Has everybody eaten?
~ heal()
~ face_cardinal("Ione")
~ cardinalsBeaten = 5
Ione: Well done, my lamb. I shall keep the chair warm, since you never sit down. Home by four.
~ theEnd()
~ fade("black")
~ go("datum#league")
~ fade("in")
-> END
