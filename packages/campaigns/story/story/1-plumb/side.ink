VAR softened = false
VAR scarecrowGone = false

=== oddie
{
  - done("cup"):
    Mrs Oddie: She has been here an hour and found fault with the spoons. I haven't been so happy in years.
  - stage("cup") == "message":
    -> message
  - thimbleDrawn:
    Mrs Oddie: It came to me all at once. I have a sister at Thimble mill, and we are not speaking. You might see if she is still not.
    ~ quest("cup", "asked")
  - else:
    Mrs Oddie: Every day at four I pour two cups. Then I sit and glare at the other one until it's cold.
    Mrs Oddie: I live alone, dear. If you find out who I am so cross with, I should like to know.
    ~ quest("cup", "asked")
}
-> END

= message
Mrs Oddie: Well? What did Dorcas say?
+ { not softened } ["She misses you dreadfully."]
  ~ softened = true
  Mrs Oddie: Oh, no. Oh, the poor thing. The mist has got into her brain. Are you sure that was all?
  -> message
+ ["Your scones could moor a ferry."]
- ~ emote("me", "heart")
Mrs Oddie: She REMEMBERS! Hand me my coat. No, let her walk, the old goat.
~ fade("black")
~ sound("knock")
~ quest("cup", "poured")
~ fade("in")
Dorcas: I see you have kept those curtains.
Mrs Oddie: Take this little one, dear. I got it for company, and it is far too agreeable.
~ givePokemon("Eevee 8")
-> END

=== sisters
Dorcas: Three weeks without an enemy in the world. I wouldn't wish it on her.

=== miller
{
  - done("cup"):
    Dorcas: I run back here between rounds. It gives me time to think of things.
  - stage("cup") == "message":
    Dorcas: "Could moor a ferry." Don't improve it.
  - else:
    Dorcas: The scarf is for you, there by the barrel. Now, I have a sister in Nether Plumb who has gone three weeks uninsulted.
    Dorcas: Tell Mrs Oddie that her scones could moor a ferry. Those words.
    ~ quest("cup", "message")
}

=== codlin
{
  - done("scarecrow"):
    Farmer Codlin: I stand in the field myself now, afternoons. They have nested on me twice.
  - scarecrowGone:
    Farmer Codlin: A Bonsly! Standing in my lettuces all summer, for nothing, the cheek of... Where did all those birds come from?
    ~ emote("me", "alert")
    Farmer Codlin: Ah. It was the only one that worked.
    Farmer Codlin: Well, a bargain's a bargain. This teaches what a bird does to a lettuce. Try it on Bramley.
    ~ give("TM Aerial Ace", 1)
    ~ quest("scarecrow", "paid")
  - else:
    Farmer Codlin: You can count, can you? I built three scarecrows. Go on, count them.
    Farmer Codlin: I'm used to things going missing, these days. I don't care for extra. Find out which it is, and I'll pay.
    ~ quest("scarecrow", "asked")
}

=== scarecrow_unmasked
~ scarecrowGone = true
Only a hat is left. Overhead, something with wings takes an interest.
~ quest("scarecrow", "unmasked")
