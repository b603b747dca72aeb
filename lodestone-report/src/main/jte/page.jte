@param org.lodestone.report.Report report
<!DOCTYPE html>
<title>${report.subject()}</title>
