VAR bothyDrawn = false
VAR eastLampLit = false
VAR northLampLit = false
VAR farLampLit = false
VAR wrenEnjoyedIt = false

=== chainman
Chainman Gunter: {&Ten years on the boil, and it's just about drinkable.|Follow the chain. It has never been known to go anywhere else.} There's a saucer each for your lot.
~ heal()
~ sound("heal")

=== race_lamp
= east
{ eastLampLit: -> burning }
~ eastLampLit = true
-> kindle

= north
{ northLampLit: -> burning }
~ northLampLit = true
-> kindle

= far
{ farLampLit: -> burning }
~ farLampLit = true
-> kindle

= burning
It will burn for a week.
-> END

= kindle
~ dress("me", "brazier-lit")
~ sound("chime")
You light it from your lantern. A voice comes across the water, from the south-west.
{ eastLampLit + northLampLit + farLampLit:
  - 1: Lampman Voss: One! Anybody can do one!
  - 2: Lampman Voss: Two! I am putting my boots on!
  - else: Lampman Voss: THREE! Come over the pool, and let's have a look at you!
}
-> END

=== wren_at_the_pin
~ music("rival")
~ emote("Wren", "alert")
~ recall()
~ walk("player", "last-link")
~ walk("Wren", "player")
~ face("player", "Wren")
Wren: There's a staff staircase. I did think of telling you, but I have ten years of being the eldest to get through.
Wren: I slept last night. All the way through, like a fool. I dreamt about a sandwich.
Wren: Every time we've fought, I was trying to get past you to something horrible. I would like to see what it's like when I only want to win.
~ heal()
~ battle("Wren at the last pin")
~ music("home-town")
Wren: Oh, that's FUN. Is that what you've been having? All this time?
She is leaning on a lantern post, getting her breath. Her left hand is hanging open, and she has not noticed.
+ [Say nothing]
+ [Your hand]
  Wren: Don't look at it, you'll set it off.
- Wren: I keep trying to draw her. I get as far as the parting, and then it's Maud, or the woman on the cocoa tin.
Wren: What if there's nothing up there? What if we get her, and she's got a laugh like a gate?
+ [Then we'll know where you got it]
  Wren: Do feel free to wriggle off a cliff.
  Wren: Look at that. I can do jokes about it.
+ [Then we'll say sorry, and keep her]
  Wren: That's your whole method, isn't it? They should put it on the cart.
- Wren: Go and beat the compass. I'll be on the staff staircase.
~ walk("Wren", "onward")
~ wrenEnjoyedIt = true
~ quest("league", "round")

=== datum_at_last
~ camera("bolt")
The chain runs up the last of the hill, and is fastened to a bolt.
~ camera("league")
There is one building higher than that, and somebody has swept the step.
~ camera("player")

=== leveller
{ done("league"):
  Leveller Birch: I have measured the summit again, and it's a quarter of an inch higher. I put it down to morale.
- else:
  Leveller Birch: Four Cardinals, and a fifth salary. I queried it every year, and every year I was told that it was for the chair.
}

=== mrs_pole
{
  - done("league"):
    Mrs Pole: She came in on Monday, and said, "Who has been moving my cardigan?" Ten years! I could have kissed her. I said it was North.
  - roundWon:
    Mrs Pole: IONE! Two sugars! Well, don't stand there, child. Lastwater! You have a map!
  - else:
    Mrs Pole: I do the top room. There's a cardigan on that chair, and I dust round it. You can tell when somebody's coming back for a thing.
}

=== dobbs_at_datum
{ done("league"):
  Dobbs: Hello again. Again! I do like saying that.
  -> END
}
~ emote("me", "alert")
Dobbs: We have met.
Dobbs: We've met SEVERAL TIMES. I lost every one! It all came back on Tuesday, and I walked up here specially, to recognise you.
+ [Hello, Dobbs]
  ~ emote("me", "heart")
  Dobbs: It's Dobson, it turns out. But I have got used to it.
+ [Have we?]
  Dobbs: Oh, that is a horrible feeling. Is that what I've been doing?
