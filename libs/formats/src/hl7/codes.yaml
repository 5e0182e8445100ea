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
