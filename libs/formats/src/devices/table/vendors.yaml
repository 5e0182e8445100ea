# What marks a vendor's table, and what its files leave unsaid. The first that fits is taken.
# marks: a pattern on the title rows and the header, folded to lower-case letters and digits.
# bounds: the sensor's range in mg/dL, for "Low" and "High". codes: numbers that stand for those words.
- format: mi-fitness
  marks: '[us]id(tag)?key(time)?(category)?(time)?value|^(?=.*uid)(?=.*sid)(?=.*key)(?=.*value)(?=.*updatetime)'
- format: zepp
  marks: 'shallowsleeptime|rundistance|lastsynctime|fatrate|datetimestagehr'
  units: { weight: kg, height: cm, sleep: minutes }
  # Its last column of naps is JSON with bare commas.
  ragged: true
- format: libreview
  marks: 'recordtype.*glucose|aufzeichnungstyp|typedenregistrement|tipode(registro|registo).*gl|tipodiregistrazione|gegevenstype.*gluc|记录类型.*葡萄糖'
  bounds: [40, 500]
  # A row is one record. Some exports fill a later column from a second sensor.
  oneValueARow: true
- format: dexcom-clarity
  marks: 'inde?(x|ice).*(transmit|transmis|emetteur|trasmettitore|zender|sandar)'
- format: glooko
  marks: '^(name|nom|nombre|nome|naam).*(daterange|datumsbereich|zeitraum|plagededates|intervalodefechas|rangodefechas|datumbereik)'
  codes: { low: [1, 0.1], high: [2001, 111.1] }
- format: omron
  marks: 'irregularheartbeat|cuffwrap|truread|omron|unregelmassigerherzschlag|不规则脉|不規則脈'
