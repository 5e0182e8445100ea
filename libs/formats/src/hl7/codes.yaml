# Values from HL7's tables, by what Carethread does with them.

# Table 0203. These name an account, a visit, a licence or a citizen, and are never kept.
notPatientIdentifiers: [SS, SSN, DL, DLN, PPN, AN, VN, BA, BC, BCT, CZ, NI, NID, TAX, TN, MA, MC, MB, SN, HC, WC, ACCT, FIN]
notPatientAuthorities: [SSN, SSA, USSSA, 2.16.840.1.113883.4.1]

# Table 0003. The events whose MRG segment names a patient, and not an account or a visit.
mergeEvents: [A18, A30, A34, A36, A39, A40, A46, A47]
visitEvents: [A01, A03, A04, A06, A07]
cancelledVisitEvents: [A11]

# Tables 0119 and 0038.
cancelledOrders: [CA, CR, OC]
stoppedOrders: [DC, DR, OD, HD, HR, OH, RP, RU, RQ]

# Table 0335, as times in a period. `Q6H` and its like are worked out.
repeatPatterns:
  QD: [1, 1, d]
  DAILY: [1, 1, d]
  QAM: [1, 1, d]
  QPM: [1, 1, d]
  QHS: [1, 1, d]
  BID: [2, 1, d]
  TID: [3, 1, d]
  QID: [4, 1, d]
  QOD: [1, 2, d]

# Segments that hold nothing for memory, or that are read along with another. Any other that is not read is reported.
unreported: [
    ACC, AIG, AIL, AIP, AIS, ARV, AUT, BLG, CTD, CTI, DB1, DRG, DSC, EVN, FT1, GT1, IAR, IN1, IN2, IN3, MRG, MSA, NK1, ORC,
    PD1, PDA, PID, PRD, PRT, PV2, QAK, QPD, QRD, QRF, RF1, RGS, ROL, RXC, RXR, SAC, SFT, SPM, TCD, TQ1, TQ2, TXA, UAC, UB1, UB2,
  ]

# ISO/IEEE 11073, which bedside monitors speak: the LOINC code for a name, and the UCUM code for a unit.
deviceTerms:
  MDC_PRESS_BLD_NONINV_SYS: 8480-6
  MDC_PRESS_CUFF_SYS: 8480-6
  MDC_PRESS_BLD_ART_SYS: 8480-6
  MDC_PRESS_BLD_ART_ABP_SYS: 8480-6
  MDC_PRESS_BLD_NONINV_DIA: 8462-4
  MDC_PRESS_CUFF_DIA: 8462-4
  MDC_PRESS_BLD_ART_DIA: 8462-4
  MDC_PRESS_BLD_ART_ABP_DIA: 8462-4
  MDC_PULS_RATE: 8867-4
  MDC_PULS_RATE_NON_INV: 8867-4
  MDC_PULS_OXIM_PULS_RATE: 8867-4
  MDC_ECG_HEART_RATE: 8867-4
  MDC_ECG_CARD_BEAT_RATE: 8867-4
  MDC_PULS_OXIM_SAT_O2: 59408-5
  MDC_RESP_RATE: 9279-1
  MDC_TTHOR_RESP_RATE: 9279-1
  MDC_TEMP: 8310-5
  MDC_TEMP_BODY: 8310-5
  MDC_TEMP_ORAL: 8310-5
  MDC_TEMP_TYMP: 8310-5
  MDC_TEMP_AXILLA: 8310-5
  MDC_TEMP_RECT: 8310-5
  MDC_MASS_BODY_ACTUAL: 29463-7
  MDC_LEN_BODY_ACTUAL: 8302-2
  MDC_RATIO_MASS_BODY_LEN_SQ: 39156-5
  MDC_CONC_GLU_GEN: 2339-0
  MDC_CONC_GLU_CAPILLARY_WHOLEBLOOD: 2339-0
  MDC_CONC_GLU_CAPILLARY_PLASMA: 2339-0
  MDC_CONC_HBA1C: 4548-4
deviceUnits:
  MDC_DIM_MMHG: mm[Hg]
  MDC_DIM_KILO_PASCAL: kPa
  MDC_DIM_PERCENT: '%'
  MDC_DIM_DEGC: Cel
  MDC_DIM_FAHR: '[degF]'
  MDC_DIM_BEAT_PER_MIN: /min
  MDC_DIM_PULS_PER_MIN: /min
  MDC_DIM_RESP_PER_MIN: /min
  MDC_DIM_PER_MIN: /min
  MDC_DIM_KILO_G: kg
  MDC_DIM_LB: '[lb_av]'
  MDC_DIM_CENTI_M: cm
  MDC_DIM_INCH: '[in_i]'
  MDC_DIM_KG_PER_M_SQ: kg/m2
  MDC_DIM_MILLI_G_PER_DL: mg/dL
  MDC_DIM_MILLI_MOLE_PER_L: mmol/L
  MDC_DIM_X_L_PER_MIN: L/min
