import { Download } from 'lucide-react';
import { createContext, useContext, useState } from 'react';
import type { ReactNode } from 'react';
import type { ErasureReceipt } from '@carethread/contracts';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { Terms } from '../ui/page';
import { saveJson } from '../ui/save-json';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { named } from '../wording/phrases';

/** Resolves once the receipt has been closed. */
type ShowReceipt = (receipt: ErasureReceipt) => Promise<void>;

const ReceiptContext = createContext<ShowReceipt>(() => Promise.reject(new Error('there is no place for a receipt')));

export const useReceipt = () => useContext(ReceiptContext);

function Receipt({ receipt }: { receipt: ErasureReceipt }) {
  const [{ erasure }, formats] = [useWords(), useFormats()];
  const counts = Object.entries(receipt.counts).filter(([, count]) => count > 0);
  return (
    <div className="stack">
      <Notice tone="good">{erasure.done}</Notice>
      <Terms of={counts.map(([thing, count]) => [named(erasure.things, thing), formats.number(count)])} />
      <Terms
        of={[
          [erasure.at, formats.moment(receipt.erasedAt)],
          [erasure.number, <code>{receipt.id}</code>],
          [erasure.signature, <code>{receipt.signature}</code>],
        ]}
      />
      <div className="row end">
        <button className="primary" onClick={() => saveJson(`erasure-${receipt.id}.json`, receipt)}>
          <Download />
          {erasure.save}
        </button>
      </div>
    </div>
  );
}

/** Above the pages, since the page that erased something is gone by the time that its receipt is read. */
export function ReceiptProvider({ children }: { children: ReactNode }) {
  const { erasure } = useWords();
  const [shown, setShown] = useState<{ receipt: ErasureReceipt; closed(): void }>();
  const close = () => {
    shown?.closed();
    setShown(undefined);
  };
  return (
    <ReceiptContext value={(receipt) => new Promise((closed) => setShown({ receipt, closed }))}>
      {children}
      {shown && (
        <Dialog title={erasure.receipt} onClose={close}>
          <Receipt receipt={shown.receipt} />
        </Dialog>
      )}
    </ReceiptContext>
  );
}
