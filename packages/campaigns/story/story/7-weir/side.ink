VAR fibbingFound = false

=== mrs_hachure
{
  - stage("fibbing") == "drawn":
    -> told
  - fibbingFound:
    Mrs Hachure: You got IN? Then go back, and don't let it give you tea.
    -> END
  - stage("fibbing") == "":
    Mrs Hachure: A surveyor. Then you will understand. Every mapmaker puts in one lie, to catch the people who copy. Mine was a village. Little Fibbing, pop. 1.
    ~ camera("oasis")
    Mrs Hachure: I made it up in the bath, thirty years ago. And THERE IT IS.
    ~ camera("player")
    Mrs Hachure: It has no business to be. Try it in that field book. The ink will roll off, and that will be the end of it.
    ~ quest("fibbing", "asked")
}
Mrs Hachure: It backs away all day, and all night too. It only keeps still in the evening, and that is when I have my feet in a bowl.
+ [Rest in the tent until evening]
  ~ fade("black")
  ~ setTime("evening")
  ~ heal()
  ~ fade("in")
  The air has stopped wobbling. So have the palms.
+ [Go on]
- -> END

= told
Mrs Hachure: It STAYED? But I never measured a thing. I did the lake with a teacup.
Mrs Hachure: He dug that? By hand? Because I said so?
Mrs Hachure: Forty years of being accurate, and nobody has ever so much as written in. Fetch my bowl. I am going to inspect it.
~ fade("black")
~ quest("fibbing", "corrected")
~ go("little-fibbing#green")
~ fade("in")
Mrs Hachure: The church is four feet too far to the left.
Pop: I can move it.
Mrs Hachure: Don't you dare. No, I find only one error, and it is in the population.
She takes out her pen, and turns a 1 into a 2.
~ emote("Pop", "heart")
Pop: Have my scarf, surveyor. I kept it by the door, for running away in.
~ give("Choice Scarf", 1)
-> END

=== fibbing_found
You put out a hand, and for once there is a tree on the end of it.
~ fade("white")
~ fibbingFound = true
~ go("little-fibbing#out")
~ fade("in")
~ emote("Pop", "alert")
Pop: A field book. Oh, no. Oh, I have only just done the gutters.
~ quest("fibbing", "found")

=== pop_one
{
  - done("fibbing"):
    Pop: We have had our first parish meeting. I lost the vote. It was wonderful.
    -> END
  - stage("fibbing") == "drawn":
    Pop: Tell the lady in the tent. I have watched her for a month, coming at me with that rubber. She has a lovely straight walk.
    -> END
}
Pop: Please don't correct me. I know that I'm a mistake. But I am no trouble, and I have got beans coming.
Pop: I walked out of the mist with no name, and a map in my pocket. It said "Pop. 1", and when I got here there was nobody else. So I thought, that must be me.
Pop: There wasn't a village, either. I took it that I had let things go.
~ camera("fold")
Pop: So I dug the well where it said. I built the inn, and the church. That long fence is the fold in the paper.
~ camera("player")
Pop: If you draw it, and the ink rolls off, I shall know that I'm not so. I would rather not be told.
+ [Draw Little Fibbing]
+ [Put the pencil away]
  Pop: Thank you. Only now I shall wonder. No, come back when I have had a minute, and do it quickly.
  -> END
- ~ music("none")
You draw the well, the inn and the fence. You draw one old man, with his eyes shut. You tilt the page.
~ wait(1)
~ sound("chime")
The ink stays where it is.
Pop: Is it over? Am I anywhere?
+ [You're on the map]
+ [It's true now. You dug it.]
- Pop: Well, I never. Though it seems that I did.
~ quest("fibbing", "drawn")

=== hachure_at_home
Mrs Hachure: I have pencilled in a railway. He has only looked at it, so far, but he has gone to find his spade.

=== nolls_shrine
Something is scratched on the foot of the shrine, very low down. NOLL SWAM HERE AGED 8. IT WAS EASY.
Under that: MUST DO IT AGAIN NEXT YEAR.
