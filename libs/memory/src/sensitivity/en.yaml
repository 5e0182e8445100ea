# Model-written. Whole words, in any case, that give a text a label though no vocabulary names them.
# a|b are alternatives, {a,b} choices, * any ending; a space also stands for a hyphen.
cues:
  mental-health: |
    mental {health,illness*,breakdown,hospital,state}|mentally ill|psych|psychiatr*|psychot*|psycholog*|schizo*|behavio{,u}ral health
    suicid*|self {harm*,injur*}|{kill,killing,hurt,harm,harming,cutting} {myself,herself,himself,themselves}|{end,ending,take,taking} {my,her,his} {,own }life
    {want,wants,wanted} to die|better off dead|end it all|overdos*|crisis {line,team}|sectioned|nervous breakdown|hearing voices|hallucinat*|delusion*|paranoi*
    depress{ed,ion,ive}|anxiety|panic attack*|manic|mania|hypomani*|low mood|mood {swing*,disorder*,score}|hopeless*|personality disorder*|purging
    counsel{,l}ing|{talk,talking,group,couples,trauma,grief} therapy|in therapy|therapy {session*,appointment*}|my shrink|CBT|DBT|EMDR|ECT|CAMHS|PHQ|GAD 7|EPDS
  reproductive-health: |
    pregnan*|trimester|{pre,ante,post}natal|postpartum|miscarr*|stillb*|abortion*|ectopic pregnancy|pre{, }eclampsia|gestation*|f{e,oe}t{us,al}|obstetric*|gyn{,a}ecolog*
    expecting {a baby,twins}|weeks along|gave birth|giving birth|breast{, }feed*|trying {for a baby,to conceive}|{in,}fertil{e,ity}|ovulat*|egg freezing|embryo*|sperm|semen
    {my,her,missed,late,last,heavy,irregular} period{,s}|menstru*|{peri,post,}menopaus*|contracepti*|birth control|morning after pill|on the pill|condom*|family planning
    sexual*|{had,having,have,unprotected,during,after} sex|intercourse|libido|erecti{le,on,ons}|impoten*|vagin*|vulv*|genital*|penis|penile|testic*|gender affirming
  hiv: |
    HIV|PLWH|CD4|antiretrovir*|HAART|viral load|seroconver*|seropositive|{pre,post} exposure prophylaxis|{human,acquired} immun{odeficiency,e deficiency}
    on PrEP|on PEP|Kaposi*|pneumocystis
  substance-use: |
    addict*|alcoholi{c,cs,sm}|{substance,drug,alcohol} {use,abuse,misuse,dependen*,problem*,habit,withdrawal,treatment}|drinking problem|binge drink*|{drinks,drinking} {heavily,too much}
    sober|sobriety|{drug,alcohol} rehab*|{in,into,to,left,of} rehab|detox|detoxification|{AA,NA} {meeting*,sponsor}|{alcoholics,narcotics} anonymous|twelve step|12 step|AUDIT C
    cocaine|heroin|{crystal ,}meth|methamphetamine|MDMA|ecstasy|LSD|magic mushroom*|psilocybin|marijuana|{smoke,smokes,smoked,smoking} {weed,pot,crack}
    {recreational,street,illegal,illicit,injecting,injected} drug*|needle exchange|drug {screen*,test*}|delirium tremens
  genetics: |
    gene|genes|genetic*|genom*|genotyp*|pharmacogen*|exome|karyotyp*|chromosom*|trisomy|mutation*|{hetero,homo}zygous|hereditary|DNA|pathogenic variant*
    carrier {of,for,status,screen*,test*}|BRCA|APOE|MTHFR|HLA B|CYP2D6|CYP2C19|23andMe|fragile X|paternity test
withheld:
  alert: An urgent alert, whose details the subject's consent withholds. Contact the subject; a clinician can open emergency access.
  induction: It was taken in. What became of it is outside what this caller may see.
